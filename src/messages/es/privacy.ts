import { DAILY_COPY_DAYS, DELETED_CHANNEL_DAYS, OTHER_COPY_DAYS, REMOVED_DAYS } from '../../rules/time/retention.ts';
import type { Messages } from '../index.ts';
import { commandLine } from './phrases.ts';

export const privacy: Messages['privacy'] = {
  heading: 'Privacidad',
  kept: [
    'Wordtrail no puede leer tus mensajes. Solo recibe sus propios comandos y botones.',
    'Guarda tu identificador y tu nombre visible, las palabras que encuentras, tus pistas, puntos y reconocimientos, tu equipo y los recordatorios que actives. Solo guarda un intento fallido si sugieres esa palabra.',
  ],
  deleted: [
    [commandLine('forget'), ' borra tus datos.'],
    [
      `Los datos de un servidor o espacio de trabajo se borran ${REMOVED_DAYS} días después de quitar Wordtrail. Si se elimina un canal de Discord, sus datos se borran a los ${DELETED_CHANNEL_DAYS} días.`,
    ],
    [
      `Las copias de seguridad de Wordtrail conservan los datos borrados hasta ${DAILY_COPY_DAYS} días más, o hasta ${OTHER_COPY_DAYS} días tras una actualización o una restauración.`,
    ],
  ],
  policy: (link) => [{ link, label: 'Leer la política de privacidad completa' }],
  contact: (contact) => `Para avisar de un problema: ${contact}`,
};
