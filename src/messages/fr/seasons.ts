import { LONGEST_SEASON_NAME, type Season } from '../../rules/rankings/seasons.ts';
import type { SeasonChange } from '../../sessions/index.ts';
import type { Messages } from '../index.ts';
import type { Line } from '../line.ts';
import { commandLine, seasonName } from './phrases.ts';

/** Names a season after « la ». It always starts with « saison », so no word has to agree with a host's name for it. */
const label = ({ name, nth }: Season) => (name ? `saison « ${name} »` : `saison ${nth}`);
const atChangeover = ({ startsAt }: SeasonChange): Line => ['avec le prochain défi (', { time: startsAt }, ')'];

export const season: Messages['season'] = {
  about: {
    summary: 'Lancer une nouvelle saison avec le prochain défi',
    name: `Le nom de la saison (${LONGEST_SEASON_NAME} caractères max.)`,
    confirm: 'Lancer la saison sans autre confirmation',
  },
  offer(change) {
    const { ending, starting, replaces } = change;
    const question = replaces
      ? [
          `La ${label(replaces)} doit déjà commencer `,
          ...atChangeover(change),
          `. La renommer « ${seasonName(starting)} » ?`,
        ]
      : [`Lancer la ${label(starting)} `, ...atChangeover(change), ' ?'];
    const effect = `La ${label(ending)} se terminera avec le défi en cours, et le nouveau classement partira de zéro.`;
    return [question, [`${effect} Les séries et le classement général continuent, et rien n’est supprimé.`]];
  },
  toName: ['Pour lui donner un nom : ', commandLine('season name:Coupe du printemps')],
  toConfirm: 'Pour confirmer, renvoyez la même commande en ajoutant confirmer:oui à la fin.',
  start: 'Lancer la saison',
  showTable: 'Classement actuel',
  started: (change) => [
    [`La ${label(change.starting)} commencera `, ...atChangeover(change), '.'],
    [
      `Le podium de la ${label(change.ending)} sera publié ce jour-là, et le classement complet sera visible avec `,
      commandLine('leaderboard period:last season'),
      '.',
    ],
  ],
  giveaway: 'Ce nom dévoile un mot d’un défi en cours ou d’un défi personnalisé en attente. Choisissez-en un autre.',
  noneEnded: 'Aucune saison n’est encore terminée ici.',
  finalTable: (ended) => ['🏆 ', { strong: `Classement final · ${seasonName(ended)}` }],
  finalTableButton: 'Classement final',
  begins: (next) => `La ${label(next)} commence avec ce défi : tout le monde repart de zéro.`,
};
