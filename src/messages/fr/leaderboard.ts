// Sentences about tables of standings. The page's bundle includes this file.

import type { Period } from '../../rules/rankings/standings.ts';
import type { PlayMessages } from '../index.ts';
import { count, nameOf, numbered, quote, seasonName } from './phrases.ts';

const PERIODS: Record<Period, string> = {
  today: 'Ce défi',
  week: 'Cette semaine',
  month: 'Ce mois-ci',
  season: 'Saison',
  all: 'Général',
  yesterday: 'Dernier défi',
  'last week': 'Semaine dernière',
  'last month': 'Mois dernier',
  'last season': 'Saison dernière',
};

export const leaderboard: PlayMessages['leaderboard'] = {
  about: {
    summary: 'Qui est en tête, par semaine, par mois ou par équipe',
    period: 'Par exemple semaine, général ou mars',
    to: 'Qui verra le classement',
    of: 'Points, équipes, séries ou thèmes',
    page: 'La page à afficher d’un long classement',
  },
  whatToAsk: (typed) =>
    `Wordtrail n’a pas compris ${quote(typed)}. Un classement ne concerne que ce canal. Périodes possibles : ce défi, semaine, mois, saison, général, dernier défi, semaine dernière, mois dernier, saison dernière, ou un mois comme mars ou 2027-03. Vous pouvez ajouter « équipes », « séries » ou « thèmes ».`,
  periods: PERIODS,
  seasonName,
  /** Formats YYYY-MM as "Mars 2027", with a capital like the other periods. */
  monthName: (month) =>
    new Date(month)
      .toLocaleDateString('fr', { month: 'long', year: 'numeric', timeZone: 'UTC' })
      .replace(/^./, (initial) => initial.toUpperCase()),
  titles: { points: 'Classement', teams: 'Équipes', streaks: 'Séries en cours', themes: 'Thèmes élucidés' },
  measures: { points: 'Points', teams: 'Équipes', streaks: 'Séries', themes: 'Thèmes' },
  players: (players) => count(players, 'personne'),
  figures: {
    points: (points) => count(points, 'point'),
    streaks: (puzzles) => count(puzzles, 'défi'),
    themes: (themes) => count(themes, 'thème'),
  },
  standing: (place, name, figure) => `${numbered(place)} ${nameOf(name)} · ${figure}`,
  you: (name) => `${nameOf(name)} (vous)`,
  tied: (players, figure) => `et ${count(players, 'autre')} à ${figure}`,
  tieBreak: ({ wins, themes }) => count(wins, 'victoire') + (themes === undefined ? '' : `, ${count(themes, 'thème')}`),
  tieRule: 'À égalité de points, on compte les victoires, puis les thèmes élucidés.',
  finishers: (players) => `🏆 ${count(players, 'personne a', 'personnes ont')} tout trouvé.`,
  page: (page, pages) => `page ${page} sur ${pages}`,
  previousPage: 'Page précédente',
  nextPage: 'Page suivante',
  wholeTable: 'Tout le classement',
  nobodyScored: 'Personne n’a marqué de points.',
  join: 'Trouvez un mot pour entrer au classement.',
  empty: 'Personne n’a encore marqué. Trouvez un mot pour prendre la tête.',
  toJoin: {
    streaks: 'Trouvez un mot pour commencer une série.',
    themes: 'Élucidez un thème pour entrer dans ce classement.',
  },
  unranked: {
    excluded: 'Vous êtes hors classement dans ce canal.',
    setter: 'Vous avez créé le défi en cours : vous y jouez hors classement.',
  },
  postIt: 'Publier',
};
