import { MIN_TARGETS } from '../../../engine/designer/rules.ts';
import {
  CUSTOM_SIDE,
  type CustomFault,
  LONGEST_CLUE,
  LONGEST_TITLE,
  MOST_WAITING,
} from '../../../sessions/features/customs/rules.ts';
import type { Messages } from '../../index.ts';
import { whichDays } from '../channel-setup.ts';
import { count, dateOf, fullDateOf, shortDateOf, tileAt } from '../phrases.ts';

const puzzleOf = (day: string | null) => (day ? `Le défi du ${fullDateOf(day)}` : 'Le prochain défi');

function fault(fault: CustomFault): string {
  switch (fault.kind) {
    case 'wrong-size':
      return `Une grille personnalisée doit avoir de ${CUSTOM_SIDE.fewest} à ${CUSTOM_SIDE.most} cases par côté.`;
    case 'few-targets':
      return `Cette grille contient ${count(fault.targets, 'mot courant', 'mots courants')}. Il en faut au moins ${MIN_TARGETS}.`;
    case 'blocked-trail':
      return `Cette grille contient un mot interdit, qui commence à la ${tileAt(fault.start)}. Changez une case à cet endroit.`;
    case 'blocked-word':
      return 'Ce mot est interdit et ne peut pas être utilisé.';
    case 'no-fit':
      return 'Impossible de créer une bonne grille autour de ce mot. Essayez un mot plus court, ou agrandissez la grille dans les réglages.';
    case 'full':
      return `Un canal peut avoir jusqu’à ${MOST_WAITING} défis personnalisés en attente. Annulez-en un d’abord.`;
    case 'too-far':
      return 'C’est dans plus d’un an. Choisissez une date plus proche.';
    case 'passed':
      return `Le ${fullDateOf(fault.day)} est déjà passé. Choisissez une date à venir.`;
    case 'begun':
      return `Il est trop tard pour le ${dateOf(fault.day)} : ce défi a déjà commencé. Choisissez une date ultérieure.`;
    case 'no-puzzle':
      return `Il n’y a pas de défi le ${fullDateOf(fault.day)} : ce canal en reçoit un ${whichDays(fault.schedule.days)}.`;
    case 'wrong-weekday':
      return `Cette date correspond au ${fullDateOf(fault.day)}. Vérifiez le jour voulu.`;
    case 'in-season-name':
      return 'Le nom de la saison dévoile le mot-clé de ce défi. Choisissez un autre mot.';
    case 'giveaway':
      return `${fault.by === 'title' ? 'Ce titre' : 'Cette piste'} dévoile le mot-clé du défi. Essayez une autre formulation.`;
  }
}

export const customs: Messages['customs'] = {
  about: {
    summary: 'Créer un défi avec votre grille ou votre mot',
    grid: 'Les lignes de lettres, comme AMIS/RTEV/BOLA',
    word: 'Un mot à cacher dans la grille',
    next: 'Annuler un défi personnalisé en attente',
    on: 'Un jour à venir, comme vendredi ou 14 mars',
    title: `Un titre à publier (${LONGEST_TITLE} caractères max.)`,
    clue: `Une piste à publier (${LONGEST_CLUE} caractères max.)`,
  },
  fault,
  setOrCancel: 'Créez un défi personnalisé ou annulez-en un, mais pas les deux à la fois.',
  gridOrWord: 'Indiquez une grille ou un mot, pas les deux. Un mot s’écrit sans espace.',
  needsBoard: 'La date, le titre et la piste accompagnent un mot ou une grille. Ajoutez l’un ou l’autre.',

  accepted({ day, targets, keystone }) {
    const longest = keystone
      ? `Son mot-clé est ${keystone}.`
      : 'Il n’a pas de mot-clé, car ses mots les plus longs sont à égalité.';
    return `${puzzleOf(day)} est prêt, avec ${count(targets, 'mot')} à trouver. ${longest}`;
  },
  replaced: 'Il remplace celui qui était prévu à cette date.',
  unranked: 'Vous pourrez y jouer pour garder votre série, mais hors classement.',

  waiting: 'Défis personnalisés en attente',
  entry: ({ day, opensOn, title }) =>
    `Le ${fullDateOf(opensOn)} : ${title ?? 'sans titre'}${day && day !== opensOn ? ` (d’abord prévu le ${dateOf(day)})` : ''}`,
  withWord: ['Pour cacher votre mot dans le prochain défi : ', { command: 'custom word:VACANCES' }],
  withGrid: ['Pour utiliser votre propre grille : ', { command: 'custom grid:AMIS/RTEV/BOLA' }],
  withDay: [
    'Pour préparer un défi à l’avance : ',
    { command: 'custom word:TERRASSE on:vendredi title:Spécial été clue:On y mange dehors' },
  ],

  cancel: 'Annuler ce défi',
  cancelOne: (day) => `Annuler ${shortDateOf(day)}`,
  cancelled: (day) => `${puzzleOf(day)} sera un défi ordinaire.`,
  passedOn: 'Ce défi est annulé. Un autre défi personnalisé en attente prend sa place.',
  noneOn: (day) => `Aucun défi personnalisé n’est prévu le ${fullDateOf(day)}.`,
};
