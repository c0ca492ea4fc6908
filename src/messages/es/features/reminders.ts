import { formatTime } from '../../../input/times.ts';
import { MOST_UNPLAYED } from '../../../sessions/features/reminders/rules.ts';
import type { Messages } from '../../index.ts';
import { atTime } from '../channel-setup.ts';
import { commandLine, count, dailyName } from '../phrases.ts';

const EXAMPLE = commandLine('remind time:18:00');

export const reminders: Messages['reminders'] = {
  about: {
    summary: 'Recibe un mensaje directo los días que no hayas jugado',
    time: 'A qué hora avisarte, como 18:00, o «nunca»',
    zone: 'Tu ciudad o zona horaria, como Madrid',
  },
  on: 'Tus recordatorios están activados.',
  schedule: ({ time, zone }) => `Si ${atTime(time, zone)} aún no has jugado aquí, recibirás un mensaje directo.`,
  toChange: ['Para cambiar la hora, escribe por ejemplo: ', commandLine('remind time:8:30 zone:Madrid')],
  off: 'Tus recordatorios de este canal están desactivados.',
  stopped: 'Tus recordatorios de ese canal están desactivados.',
  toStart: ['Para recibir un mensaje directo los días que no hayas jugado, indica una hora: ', EXAMPLE],
  toRestart: ['Para reactivarlos: ', EXAMPLE],
  needsTime: 'Indica también una hora, como 18:00.',
  oneTimeOfDay:
    'Un recordatorio tiene una sola hora del día, y llega cualquier día que no hayas jugado. Indica una hora, como 18:00 o 18:00 Madrid.',
  none: 'Los recordatorios son mensajes directos, así que no los hay en una terminal.',
  ended: {
    unplayed: `Tus recordatorios se desactivaron porque recibiste ${MOST_UNPLAYED} seguidos sin jugar.`,
    refused: 'Tus recordatorios se desactivaron porque Wordtrail no tenía permiso para enviarte mensajes directos.',
  },
  cannotStart:
    'Tus recordatorios están desactivados porque Wordtrail no puede enviarte mensajes directos. Permite sus mensajes y vuelve a elegir una hora.',
  setTime: 'Elegir hora',
  changeTo: (time) => `Cambiar a ${formatTime(time)}`,
  stop: 'No avisarme más',

  greeting: ({ time, zone }, channel) => [
    'Tus recordatorios de ',
    { channel },
    ` llegarán aquí ${atTime(time, zone)}, los días que no hayas jugado.`,
  ],
  waiting: (number, channel) => [{ strong: dailyName(number) }, ' te espera en ', { channel }, '.'],
  closes: (time) => ['Fin del reto: ', { time }, '.'],
  streak: (puzzles) =>
    puzzles > 0
      ? `🔥 Encuentra una palabra para mantener tu racha de ${count(puzzles, 'reto')}.`
      : 'Encuentra una palabra para empezar una racha.',
  last: 'Si no juegas, este será tu último recordatorio.',
};
