// Sentences that chat and the page share. The page's bundle includes this file, so nothing here may need Node.

import type { Cell } from '../../engine/search/grid.ts';
import { SHORTEST_WORD } from '../../engine/words/languages.ts';
import { clip } from '../../input/text.ts';
import type { Hint } from '../../rules/hints.ts';
import type { Period, Standing } from '../../rules/rankings/standings.ts';
import { BONUS_WORDS_PER_HINT, type Rank, SCORING_BONUS_WORDS } from '../../rules/scoring.ts';
import type { Verdict } from '../../rules/verdicts.ts';
import type { PlayMessages } from '../index.ts';
import type { Line } from '../line.ts';
import { wiktionaryLink } from '../neutral.ts';
import { practice } from './features/practice.ts';
import {
  BLOCKED,
  commandLine,
  count,
  duration,
  HOW_TO_JOIN,
  LANGUAGE_NAMES,
  listOf,
  nameOf,
  placeOf,
  quote,
  seasonName,
  tileAt,
  WHAT_NOT_TO_DO,
} from './phrases.ts';
import { roundsAndRecaps } from './rounds-and-recaps.ts';
import { theme } from './theme.ts';

const LONGEST_ECHO = 20;

const PERIODS: Record<Period, string> = {
  today: 'Aujourd’hui',
  week: 'Cette semaine',
  month: 'Ce mois-ci',
  season: 'Saison',
  all: 'Général',
  yesterday: 'Dernier défi',
  'last week': 'Semaine dernière',
  'last month': 'Mois dernier',
  'last season': 'Saison dernière',
};

/** The ranks are named after the stages of a hike, because a French word for a walker would have a gender. */
const RANKS: Record<Rank, string> = {
  Trailhead: 'Départ',
  Stroller: 'Balade',
  Hiker: 'Sentier',
  Scout: 'Refuge',
  Pathfinder: 'Glacier',
  Trailblazer: 'Crête',
  Cartographer: 'Sommet',
};

/** Returns a hint's sentences. The first has no subject, because it follows the word's opening letters. */
function hintSentences({ length, start, isOnTheme, more }: Hint): string[] {
  const first = `${isOnTheme ? 'fait partie du thème, ' : ''}compte ${length} lettres et commence à la ${tileAt(start)}.`;
  if (!more) return [first];
  return [first, 'clue' in more ? `Définition : ${more.clue}.` : `Il finit à la ${tileAt(more.end)}.`];
}

function bonusText(points: number, toHint?: number): string {
  const text = points > 0 ? ` +${points} : mot bonus` : ' : mot bonus';
  if (toHint === 0) return `${text}. Vous gagnez un indice !`;
  return points > 0 || toHint === undefined
    ? text
    : `${text}. Encore ${count(toHint, 'mot')} bonus pour gagner un indice.`;
}

/** Returns the line for one guessed word. The line must be clear without its emoji, which the page strips. */
function verdict(verdict: Verdict, rows: string[]): Line {
  const word = clip(verdict.spelled, LONGEST_ECHO);
  const tile = ([row, column]: Cell) => `le ${rows[row]?.[column]} de la ligne ${row + 1}`;
  switch (verdict.kind) {
    case 'target':
      return ['✅ ', { strong: word }, ` +${verdict.points}`];
    case 'keystone':
      return ['🗝️ ', { strong: word }, ` +${verdict.points} : c’est le mot-clé, il compte double !`];
    case 'theme': {
      const left = verdict.left > 0 ? `Il en reste ${verdict.left}.` : 'C’était le dernier.';
      return ['🧩 ', { strong: word }, ` +${verdict.points} : un mot du thème, il compte double ! ${left}`];
    }
    case 'bonus':
      return ['✨ ', { strong: word }, bonusText(verdict.points, verdict.toHint)];
    case 'repeat':
      return [`↩️ ${word} : déjà trouvé`];
    case 'blocked':
      return [`❌ ${BLOCKED}`];
    case 'not-letters':
      return [`❌ ${quote(word)} : utilisez seulement les lettres de A à Z.`];
    case 'too-short':
      return [`❌ ${word} est trop court : il faut au moins ${SHORTEST_WORD} lettres.`];
    case 'missing-letter':
      return [`❌ ${word} : la lettre ${verdict.letter} n’est pas dans la grille.`];
    case 'reused-tile':
      return [`❌ ${word} passerait deux fois par la même case ${verdict.letter}.`];
    case 'diagonal':
      return [`❌ ${word} demande une diagonale entre ${tile(verdict.from)} et ${tile(verdict.to)}.`];
    case 'no-trail':
      return [`❌ ${word} : le tracé s’arrête après ${clip(verdict.word.slice(0, verdict.reached), LONGEST_ECHO)}.`];
    case 'name':
      return [`❌ ${word} : le tracé est bon, mais les noms propres ne comptent pas.`];
    case 'unlisted':
      return [`❌ ${word} : le tracé est bon, mais ce mot n’est pas dans la liste du jeu.`];
  }
}

const standing = ({ place, points, hasStar }: Standing, name: string) =>
  `N° ${place} ${name} · ${count(points, 'point')}${hasStar ? ' ⭐' : ''}`;

export const play: PlayMessages = {
  language: 'fr',
  locale: 'fr',
  ...roundsAndRecaps,
  practice,
  theme,
  listOf,

  progress: {
    words: (found, targets) => `${count(found, 'mot')} sur ${targets}`,
    points: (points) => count(points, 'point'),
    rank: (rank) => RANKS[rank],
    towards: (rank, next) => `niveau ${RANKS[rank]}, à ${count(next.points, 'point')} du niveau ${RANKS[next.rank]}`,
    place: (place) => `${placeOf(place)} aujourd’hui`,
    unranked: 'hors classement',
  },

  guess: {
    about: { summary: 'Proposer un ou plusieurs mots', words: 'Un ou plusieurs mots à proposer' },
    verdict,
    goStraight: ' Allez en haut, en bas, à gauche ou à droite.',
    streak: (puzzles) => `🔥 Série : ${puzzles} défis d’affilée.`,
    newRank: (rank) => `🥾 Nouveau niveau : ${RANKS[rank]} !`,
    topRank: (rank) => `🏆 Vous avez trouvé tous les mots ! Niveau ${RANKS[rank]} atteint.`,
    teamGoal: '🎉 Grâce à vous, l’équipe atteint son objectif !',
  },

  puzzle: {
    about: { summary: 'La grille du jour et vos mots' },
    heading: (number, closesInMs) => [{ strong: `Défi ${number}` }, ` · se termine dans ${duration(closesInMs)}`],
    howToPlay: `${HOW_TO_JOIN} ${WHAT_NOT_TO_DO}`,
    clue: (clue) => `Indice des organisateurs : ${clue}`,
    inLanguage: (language) => `Les mots de cette grille sont en ${LANGUAGE_NAMES[language]}.`,
    spentTiles: 'Les cases entre parenthèses ne servent à aucun des mots restants.',
    found: (words) => `Trouvés : ${words}`,
    bonus: (words) => `Bonus : ${words}`,
    left(groups) {
      const parts = groups.map(({ words, length }, index) =>
        index === 0 ? `${count(words, 'mot')} de ${length} lettres` : `${words} de ${length}`,
      );
      return `À trouver : ${parts.join(', ')}`;
    },
    starts: (letters) =>
      `Initiales des mots restants : ${letters.map(([letter, words]) => `${letter} (${words})`).join(', ')}`,
    allFound: 'Vous avez trouvé tous les mots !',
    replaced: (number) => `Le défi ${number} est terminé. Voici le nouveau.`,
    playedIn: (channels) => [
      'On joue à Wordtrail dans ',
      ...channels.flatMap((channel, index) => [index > 0 ? ', ' : '', { channel }]),
      '.',
    ],
    startHere: ['Pour lancer un jeu propre à ce canal, utilisez ', commandLine('puzzle'), '.'],
  },

  hint: {
    about: { summary: 'Un indice, sans perdre de points', show: 'Revoir l’indice ou changer de mot' },
    sentences: hintSentences,
    lines(hint) {
      const [first, ...more] = hintSentences(hint);
      return [['💡 Indice : ', { strong: `${hint.letters}…` }, ` ${first}`], ...more.map((sentence) => [sentence])];
    },
    left: (hints) => `Il vous reste ${count(hints, 'indice')}.`,
    leftForAnother: (hints) => `Il vous reste ${count(hints, 'indice')}, à utiliser pour un autre mot.`,
    noneLeft: (words) =>
      words
        ? `Vous n’avez plus d’indice. Trouvez encore ${count(words, 'mot')} bonus pour en gagner un.`
        : 'Vous n’avez plus d’indice.',
    unlimited: 'Ici, les indices sont illimités.',
    noneToShow: 'Vous n’avez aucun indice à revoir.',
    allFound: 'Vous avez trouvé tous les mots : plus besoin d’indice.',
    deeper: 'En savoir plus',
    another: 'Autre mot',
  },

  leaderboard: {
    about: {
      summary: 'Qui est en tête aujourd’hui, cette semaine, ce mois-ci ou depuis le début',
      period: 'La période (aujourd’hui par défaut)',
      to: 'Qui verra le classement',
    },
    periods: PERIODS,
    seasonName,
    heading: (period, players, season) => [
      { strong: `Classement · ${season ? seasonName(season) : PERIODS[period]}` },
      players > 0 ? ` · ${count(players, 'personne')}` : '',
    ],
    standing: (one) => standing(one, nameOf(one.name)),
    yourStanding: (one) => standing(one, `${nameOf(one.name)} (vous)`),
    star: '⭐ sans indice',
    finishers: (players) => `🏆 ${count(players, 'personne a', 'personnes ont')} trouvé tous les mots. En tête :`,
    nobodyScored: 'Personne n’a marqué de points.',
    tied: (players, points) => `et ${count(players, 'autre')} à ${count(points, 'point')}`,
    join: 'Trouvez un mot pour entrer au classement.',
    empty: 'Personne n’a encore marqué. Trouvez un mot pour prendre la tête.',
    unranked: {
      excluded: 'Vous êtes hors classement dans ce canal.',
      setter: 'Vous avez créé le défi du jour : vous y jouez hors classement.',
    },
    postIt: 'Publier',
  },

  define: {
    about: { summary: 'Chercher le sens d’un mot', word: 'Le mot à chercher' },
    blocked: BLOCKED,
    meaning: (word, { base, meaning }) => [{ strong: word }, `${base ? ` (forme du mot ${base})` : ''} : ${meaning}.`],
    unknown: (word, language) => [
      `Wordtrail n’a pas de définition pour ${word}. Essayez le `,
      { label: 'Wiktionnaire', link: wiktionaryLink(word, language) },
      '.',
    ],
  },

  share: {
    about: { summary: 'Partager votre progression sans rien dévoiler' },
    excluded: 'Vous êtes hors classement dans ce canal : vous ne pouvez pas y partager votre score.',
    nothingYet: 'Trouvez d’abord un mot du défi du jour pour avoir un score à partager.',
    heading: (name, number, rank) => [{ strong: nameOf(name) }, ` · Wordtrail ${number} · Niveau ${RANKS[rank]}`],
    keystone: '🗝️ mot-clé trouvé',
    theme: '🧩 thème élucidé',
    streak: (puzzles) => `🔥 ${puzzles} d’affilée`,
  },

  help: {
    about: { summary: 'Les règles et les commandes', topic: 'Commandes, organisateurs ou confidentialité' },
    heading: 'Comment jouer',
    rules: [HOW_TO_JOIN, WHAT_NOT_TO_DO, 'Les accents ne comptent pas, et Œ s’écrit OE.'],
    scoring: [
      'Les mots à trouver sont des mots courants de 4 lettres ou plus, ni au pluriel ni conjugués. Chacun vaut son nombre de lettres moins 2.',
      'Le titre évoque le thème. Les mots du thème comptent double, tout comme le mot-clé (le mot le plus long).',
      `Tout autre mot valide, même de 3 lettres, est un mot bonus. Les ${SCORING_BONUS_WORDS} premiers valent 1 point chacun, et vous gagnez un indice tous les ${BONUS_WORDS_PER_HINT} mots bonus.`,
      'Vos essais restent secrets, les erreurs ne coûtent rien et tout le monde peut marquer avec le même mot.',
    ],
    exampleBoard: { rows: ['AMIS', 'RTEV', 'BOLA'], trace: 'MIEL' },
    example:
      'Ici, MIEL vaut 2 points : à partir du M, allez à droite, puis descendez de deux cases. RAT demanderait une diagonale.',
    commands: 'Commandes',
    more: 'Autres commandes',
    forHosts: 'Pour les organisateurs',
  },
};
