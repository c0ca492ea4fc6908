// The page's bundle includes this file.

import { LONGEST_TEAM_NAME, type NamesFault, SCORES_COUNTED, TEAMS } from '../../../sessions/features/teams/rules.ts';
import type { PlayMessages } from '../../index.ts';
import { agreeing, allOf, anyOf, commandLine, count, nameOf, quote } from '../phrases.ts';

function whatIsWrong(fault: NamesFault): string {
  switch (fault.kind) {
    case 'too-few':
      return `Indica al menos ${TEAMS.fewest} equipos separados por comas, como Madrid, Buenos Aires. Para quitar los equipos, escribe «desactivar».`;
    case 'too-many':
      return `Un canal puede tener hasta ${TEAMS.most} equipos.`;
    case 'too-long':
      return `${quote(fault.name)} es demasiado largo. El nombre de un equipo puede tener hasta ${LONGEST_TEAM_NAME} caracteres.`;
    case 'doubled':
      return `${quote(fault.name)} aparece dos veces en la lista.`;
    case 'no-letters':
      return `${quote(fault.name)} solo tiene signos de puntuación, así que no sirve como nombre de equipo.`;
    case 'one-or-two':
      return `${quote(fault.name)} puede ser un equipo o dos. Pon una coma entre dos equipos, o un solo nombre entre comillas dobles.`;
    case 'mention':
      return 'Escribe los nombres de los equipos como texto, sin @ ni #.';
    case 'giveaway':
      return 'Uno de esos nombres delata una palabra de un reto en curso o de un reto personalizado pendiente.';
  }
}

export const teams: PlayMessages['teams'] = {
  about: {
    summary: 'Únete a un equipo o consulta la clasificación por equipos',
    name: 'El equipo al que unirte, o «ninguno»',
  },
  none: ['Este canal no tiene equipos. Un anfitrión puede crearlos: ', commandLine('setup teams:Madrid, Buenos Aires')],
  offer: 'Elige un equipo y tus puntos también contarán para él.',
  scoring: `En cada reto, un equipo suma sus ${SCORES_COUNTED} mejores puntuaciones, más 1 punto por cada integrante adicional que haya puntuado.`,
  youPlayFor: (name) => `Tu equipo es ${name}.`,
  already: (name) => `Tu equipo ya es ${name}.`,
  joined: (name) => `Ahora tu equipo es ${name}.`,
  left: 'No estás en ningún equipo.',
  fromNext: (held) => `El cambio vale desde el próximo reto, porque en este ya sumaste puntos para ${held}.`,
  unknown: (typed, names) => `No hay ningún equipo que se llame ${quote(typed)}. Los equipos son ${allOf(names)}.`,
  several: (typed, names) => `${quote(typed)} puede ser ${anyOf(names)}. Escribe más letras del nombre.`,
  yours: (name) => `${nameOf(name)} (tu equipo)`,
  otherPeriods: 'Otros periodos',

  setUp: (names) => [`Los equipos son ${names.join(' · ')}. Para unirse a uno: `, commandLine('team')],
  ended:
    'Ya no hay equipos. Su historial se conserva: si vuelves a usar un nombre, ese equipo recupera a sus integrantes.',
  fault: (fault) => `${whatIsWrong(fault)} No se cambió nada.`,

  scores: (scores) => `🏁 ${scores.map(({ name, points }) => `${name} ${points}`).join(' · ')}`,
  won: (names, points) =>
    `🏁 ${agreeing(names.length, 'Ganó', 'Empataron')} ${allOf(names)}, con ${count(points, 'punto')}.`,
};
