// Sentences that chat and the page share. The page's bundle includes this file, so nothing here may need Node.

import type { Cell } from '../../engine/search/grid.ts';
import { SHORTEST_WORD } from '../../engine/words/languages.ts';
import { clip } from '../../input/text.ts';
import type { Hint } from '../../rules/hints.ts';
import { RANKS, type Rank, rankIndex } from '../../rules/scoring.ts';
import type { Verdict } from '../../rules/verdicts.ts';
import type { PlayMessages } from '../index.ts';
import type { Line } from '../line.ts';
import { isOnlyOneInRow, wiktionaryLink } from '../neutral.ts';
import { honours } from './features/honours.ts';
import { practice } from './features/practice.ts';
import { suggestions } from './features/suggestions.ts';
import { teams } from './features/teams.ts';
import { leaderboard } from './leaderboard.ts';
import {
  BLOCKED,
  commandLine,
  count,
  dailyName,
  duration,
  HOW_TO_JOIN,
  LANGUAGE_NAMES,
  listOf,
  nameOf,
  placeOf,
  quote,
  tileAt,
  WHAT_NOT_TO_DO,
} from './phrases.ts';
import { roundsAndRecaps } from './rounds-and-recaps.ts';
import { ownStats } from './stats.ts';
import { goal } from './team-goal.ts';
import { theme } from './theme.ts';

const LONGEST_ECHO = 20;

/** The ranks are named after the stages of a hike, because a French word for a walker would have a gender. */
const RANK_NAMES: Record<Rank, string> = {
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
  const tile = (cell: Cell) =>
    `le ${rows[cell[0]]?.[cell[1]]} ${isOnlyOneInRow(rows, cell) ? `de la ligne ${cell[0] + 1}` : `(${tileAt(cell)})`}`;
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

export const play: PlayMessages = {
  language: 'fr',
  locale: 'fr',
  ...roundsAndRecaps,
  goal,
  leaderboard,
  ownStats,
  theme,
  honours,
  practice,
  suggestions,
  teams,
  listOf,

  progress: {
    words: (found, targets) => `${count(found, 'mot')} sur ${targets}`,
    points: (points) => count(points, 'point'),
    rank: (rank) => RANK_NAMES[rank],
    rankOfAll: (rank) => `Niveau ${rankIndex(rank) + 1} sur ${RANKS.length}, ${RANK_NAMES[rank]}`,
    // Abbreviated, because on the page it shares a phone's line with the rank and the score.
    toNext: ({ rank, points }) => `${count(points, 'pt')} avant ${RANK_NAMES[rank]}`,
    place: (place) => `${placeOf(place)} pour l’instant`,
    unranked: 'hors classement',
  },

  guess: {
    about: { summary: 'Proposer un ou plusieurs mots', words: 'Un ou plusieurs mots à proposer' },
    verdict,
    goStraight: ' Allez en haut, en bas, à gauche ou à droite.',
    streak: (puzzles) => `🔥 Série : ${puzzles} défis d’affilée.`,
    newRank: (rank) => `🥾 Nouveau niveau : ${RANK_NAMES[rank]} !`,
    topRank: (rank) => `🏆 Vous avez trouvé tous les mots ! Niveau ${RANK_NAMES[rank]} atteint.`,
    teamGoal: '🎉 Grâce à vous, l’objectif commun est atteint !',
  },

  puzzle: {
    about: { summary: 'Le défi en cours et vos mots' },
    heading: (number, closesInMs) => [{ strong: dailyName(number) }, ` · se termine dans ${duration(closesInMs)}`],
    howToPlay: `${HOW_TO_JOIN} ${WHAT_NOT_TO_DO}`,
    clue: (clue) => `Indice des organisateurs : ${clue}`,
    inLanguage: (language) => `Les mots de cette grille sont en ${LANGUAGE_NAMES[language]}.`,
    spentTiles: 'Les cases entre parenthèses ne servent à aucun des mots restants.',
    found: (words) => `Trouvés : ${words}`,
    bonus: (words) => `Bonus : ${words}`,
    left: (groups) => groups.map(({ words, length }) => `${length} lettres : ${count(words, 'mot')} à trouver`),
    starts: (letters) =>
      `Initiales des mots restants : ${letters.map(([letter, words]) => `${letter} (${words})`).join(', ')}`,
    allFound: 'Vous avez trouvé tous les mots !',
    replaced: (number) => `${dailyName(number)} est terminé. Voici le nouveau défi.`,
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
    noMore: ({ letters }) => [
      '💡 Il n’y a rien de plus à dire sur ',
      { strong: `${letters}…` },
      ' : aucun indice n’a été décompté.',
    ],
    offerAnother: ['Pour un indice sur un autre mot : ', commandLine('hint show:another')],
    noOtherWord: '💡 Vous avez déjà eu un indice pour chaque mot restant : aucun indice n’a été décompté.',
    unlimited: 'Ici, les indices sont illimités.',
    noneToShow: 'Vous n’avez aucun indice à revoir.',
    allFound: 'Vous avez trouvé tous les mots : plus besoin d’indice.',
    deeper: 'En savoir plus',
    another: 'Autre mot',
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
    nothingYet: 'Trouvez d’abord un mot du défi en cours pour avoir un score à partager.',
    heading: (name, number) => [{ strong: nameOf(name) }, ` · ${dailyName(number)}`],
  },
};
