import { MIN_TARGETS } from '../../../engine/designer/rules.ts';
import { LONGEST_WORD, SHORTEST_WORD } from '../../../engine/words/languages.ts';
import { excerpt } from '../../../input/text.ts';
import {
  type BadWords,
  CUSTOM_SIDE,
  type CustomFault,
  type Giveaway,
  LONGEST_CLUE,
  LONGEST_TITLE,
  MOST_HOST_WORDS,
  MOST_WAITING,
} from '../../../sessions/features/customs/rules.ts';
import type { Messages } from '../../index.ts';
import { whichDays } from '../channel-setup.ts';
import { commandLine, count, dateOf, fullDateOf, listOf, shortDateOf, tileAt } from '../phrases.ts';

const puzzleOf = (day: string | null) => (day ? `Le défi du ${fullDateOf(day)}` : 'Le prochain défi');

const named = (words: string[]) => listOf(words.map(excerpt), MOST_HOST_WORDS);
const answerOf = ({ themeWord }: Giveaway) => (themeWord ? `${themeWord}, un mot du thème` : 'le mot-clé du défi');

const badWords = ({ blocked, tooShort, tooLong, notLetters }: BadWords) =>
  [
    blocked.length > 0 && `Interdit dans ce jeu : ${named(blocked)}.`,
    tooShort.length > 0 && `Moins de ${SHORTEST_WORD} lettres : ${named(tooShort)}.`,
    tooLong.length > 0 && `Plus de ${LONGEST_WORD} lettres : ${named(tooLong)}.`,
    notLetters.length > 0 && `Avec des chiffres ou d’autres signes : ${named(notLetters)}.`,
  ]
    .filter(Boolean)
    .join(' ');

function fault(fault: CustomFault): string {
  switch (fault.kind) {
    case 'wrong-size':
      return `Une grille personnalisée doit avoir de ${CUSTOM_SIDE.fewest} à ${CUSTOM_SIDE.most} cases par côté.`;
    case 'few-targets':
      return `Cette grille contient ${count(fault.targets, 'mot courant', 'mots courants')}. Il en faut au moins ${MIN_TARGETS}.`;
    case 'blocked-trail':
      return `Cette grille contient un mot interdit, qui commence à la ${tileAt(fault.start)}. Changez une case à cet endroit.`;
    case 'bad-words':
      return `Le défi n’a pas été créé. ${badWords(fault)} Modifiez ou retirez chaque mot cité.`;
    case 'too-many-words':
      return `Le défi n’a pas été créé. Vous pouvez donner jusqu’à ${MOST_HOST_WORDS} mots. En trop : ${named(fault.words)}.`;
    case 'no-fit':
      return `Le défi n’a pas été créé. Même sur la plus grande grille, il n’y a pas de place pour ${named(fault.words)}. Essayez avec moins de mots, ou des mots plus courts.`;
    case 'not-on-grid':
      return `Le défi n’a pas été créé. Cette grille ne permet pas de tracer ${named(fault.words)}. Les cases se relient à l’horizontale ou à la verticale, jamais en diagonale.`;
    case 'full':
      return `Un canal peut avoir jusqu’à ${MOST_WAITING} défis personnalisés en attente. Annulez-en un d’abord.`;
    case 'too-far':
      return 'Cette date est dans plus d’un an. Choisissez-en une plus proche.';
    case 'passed':
      return `Le ${fullDateOf(fault.day)} est déjà passé. Choisissez une date à venir.`;
    case 'begun':
      return `Il est trop tard pour le ${dateOf(fault.day)} : ce défi a déjà commencé. Choisissez une date ultérieure.`;
    case 'no-puzzle':
      return `Il n’y a pas de défi le ${fullDateOf(fault.day)} : ce canal en reçoit un ${whichDays(fault.schedule.days)}.`;
    case 'wrong-weekday':
      return `Cette date correspond au ${fullDateOf(fault.day)}. Vérifiez le jour voulu.`;
    case 'in-public-name':
      return `Le nom de la saison ou d’une équipe dévoile ${answerOf(fault)}. Choisissez un autre mot.`;
    case 'giveaway':
      return `${fault.by === 'title' ? 'Ce titre' : 'Cet indice'} dévoile ${answerOf(fault)}. Essayez une autre formulation.`;
  }
}

export const customs: Messages['customs'] = {
  about: {
    summary: 'Créer un défi avec vos mots, votre grille ou votre titre',
    grid: 'Les lignes de lettres, comme AMIS/RTEV/BOLA',
    word: `Jusqu’à ${MOST_HOST_WORDS} mots, comme PLAGE, VALISE`,
    next: 'Annuler un défi personnalisé en attente',
    on: 'Un jour à venir, comme vendredi ou 14 mars',
    title: `Le titre du défi (${LONGEST_TITLE} caractères max.)`,
    clue: `Un indice public (${LONGEST_CLUE} caractères max.)`,
  },
  fault,
  setOrCancel: 'Créez un défi personnalisé ou annulez-en un, mais pas les deux à la fois.',
  onlyDay: 'Précisez ce que vous voulez pour ce jour-là : des mots, une grille, un titre ou un indice.',

  accepted(day, { targets, keystone }) {
    const longest = keystone
      ? `Son mot-clé est ${keystone}.`
      : 'Il n’a pas de mot-clé, car aucun mot n’est plus long que tous les autres.';
    return `${puzzleOf(day)} est prêt, avec ${count(targets, 'mot')} à trouver. ${longest}`;
  },
  acceptedText: (day) => `${puzzleOf(day)} aura une grille ordinaire, avec votre texte à côté du titre du thème.`,
  themeWords: (words) => `${words.length === 1 ? 'Mot du thème' : 'Mots du thème'} : ${named(words)}.`,
  grown: (from, to) => `La grille est passée de ${from}×${from} à ${to}×${to} pour que tout y tienne.`,
  replaced: 'Ce défi remplace celui qui était prévu à cette date.',
  unranked: 'Vous pourrez y jouer pour garder votre série, mais hors classement.',
  stillRanked: 'Vous n’avez vu aucune réponse : vous restez au classement.',

  waiting: 'Défis personnalisés en attente',
  entry: ({ day, opensOn, title }) =>
    `Le ${fullDateOf(opensOn)} : ${title ?? 'sans titre'}${day && day !== opensOn ? ` (d’abord prévu le ${dateOf(day)})` : ''}`,
  withWords: ['Pour cacher vos mots dans le prochain défi : ', commandLine('custom word:VACANCES, PLAGE, VALISE')],
  withGrid: ['Pour utiliser votre propre grille : ', commandLine('custom grid:AMIS/RTEV/BOLA')],
  withTitle: ['Pour ajouter un titre à une grille ordinaire : ', commandLine('custom title:Bienvenue, Léa')],
  withDay: [
    'Pour préparer un défi à l’avance : ',
    commandLine('custom word:TERRASSE on:vendredi title:Spécial été clue:On y mange dehors'),
  ],

  chooseWords: 'Choisir des mots',
  cancel: 'Annuler ce défi',
  cancelOne: (day) => `Annuler ${shortDateOf(day)}`,
  cancelled: (day) => `${puzzleOf(day)} sera un défi ordinaire.`,
  passedOn: 'Ce défi est annulé. Un autre défi personnalisé en attente prend sa place.',
  noneOn: (day) => `Aucun défi personnalisé n’est prévu le ${fullDateOf(day)}.`,
};
