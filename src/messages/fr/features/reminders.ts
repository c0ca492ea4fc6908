import { MOST_UNPLAYED } from '../../../sessions/features/reminders/rules.ts';
import type { Messages } from '../../index.ts';
import { commandLine, count, dailyName, timeOf } from '../phrases.ts';

const EXAMPLE = commandLine('remind time:18h');

export const reminders: Messages['reminders'] = {
  about: {
    summary: 'Un rappel en privé les jours où vous n’avez pas joué',
    time: 'L’heure du rappel, par exemple 18h, ou jamais',
    zone: 'Votre ville ou votre fuseau, comme Montréal',
  },
  on: 'Vos rappels sont activés.',
  schedule: ({ time, zone }) =>
    `Si vous n’avez pas encore joué ici à ${timeOf(time)} (${zone}), vous recevrez un message privé.`,
  toChange: ['Pour changer l’heure, par exemple : ', commandLine('remind time:8h30 zone:Montréal')],
  off: 'Vos rappels sont désactivés pour ce canal.',
  stopped: 'Vos rappels pour ce canal sont désactivés.',
  toStart: ['Pour recevoir un message privé les jours où vous n’avez pas joué, indiquez une heure : ', EXAMPLE],
  toRestart: ['Pour les réactiver : ', EXAMPLE],
  needsTime: 'Indiquez aussi une heure, par exemple 18h.',
  oneTimeOfDay:
    'Un rappel a une seule heure fixe, et arrive chaque jour où vous n’avez pas joué. Indiquez une heure, par exemple 18h ou 18h Montréal.',
  none: 'Les rappels sont des messages privés : il n’y en a pas dans un terminal.',
  ended: {
    unplayed: `Vos rappels ont été désactivés, car vous n’avez pas joué après les ${MOST_UNPLAYED} derniers.`,
    refused: 'Vos rappels ont été désactivés, car Wordtrail n’était pas autorisé à vous écrire en privé.',
  },
  cannotStart:
    'Vos rappels sont désactivés, car Wordtrail ne peut pas vous envoyer de messages privés. Autorisez-les, puis choisissez de nouveau une heure.',
  setTime: 'Choisir l’heure',
  changeTo: (time) => `Passer à ${timeOf(time)}`,
  stop: 'Arrêter les rappels',

  greeting: ({ time, zone }, channel) => [
    'Vos rappels pour ',
    { channel },
    ` arriveront ici à ${timeOf(time)} (${zone}), les jours où vous n’avez pas joué.`,
  ],
  waiting: (number, channel) => [{ strong: dailyName(number) }, ' vous attend dans ', { channel }, '.'],
  closes: (time) => ['Clôture : ', { time }, '.'],
  streak: (puzzles) =>
    puzzles > 0
      ? `🔥 Un mot suffit pour prolonger votre série de ${count(puzzles, 'défi')}.`
      : 'Un mot suffit pour commencer une série.',
  last: 'Si vous ne jouez pas, ce rappel sera le dernier.',
};
