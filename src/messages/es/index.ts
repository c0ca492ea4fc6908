import type { Messages } from '../index.ts';
import { channelSetup } from './channel-setup.ts';
import { daily } from './daily.ts';
import { exclude } from './exclusions.ts';
import { customs } from './features/customs.ts';
import { hosts } from './features/hosts.ts';
import { links } from './features/links.ts';
import { move } from './features/move.ts';
import { reminders } from './features/reminders.ts';
import { report } from './features/report.ts';
import { help } from './help.ts';
import { quote } from './phrases.ts';
import { play } from './play.ts';
import { privacy } from './privacy.ts';
import { problem } from './problems.ts';
import { refusals } from './refusals.ts';
import { season } from './seasons.ts';
import { stats } from './stats.ts';

export const es: Messages = {
  ...play,
  ...channelSetup,
  help,
  season,
  exclude,
  privacy,
  problem,
  stats,
  daily,
  refusals,

  customs,
  hosts,
  links,
  move,
  reminders,
  report,

  buttons: {
    openBoard: 'Abrir tablero',
    guess: 'Escribir',
    hint: 'Pista',
    myWords: 'Mis palabras',
    leaderboard: 'Clasificación',
    stats: 'Estadísticas',
    help: 'Ayuda',
    play: 'Jugar',
    define: 'Diccionario',
    forget: 'Borrar mis datos',
    share: 'Compartir',
    carryOn: 'Continuar',
  },

  forget: {
    about: { summary: 'Borra lo que Wordtrail guarda sobre ti', confirm: 'Borrar tus datos sin pedir confirmación' },
    warning:
      'Se borrarán tu nombre, palabras, puntos, rachas, reconocimientos, sugerencias, prácticas y recordatorios en todos los canales donde juegas, y saldrás de tu equipo. No se puede deshacer.',
    kept: 'Hasta que termine cada reto, Wordtrail recordará, sin tu nombre, cuántas pistas pediste y si lo creaste tú. Si un anfitrión te excluyó, también recordará la exclusión hasta que te readmitan. Los equipos conservan los puntos de los retos terminados.',
    cancel: 'Seguir jugando',
    done: 'Tus datos se han borrado. Los mensajes ya publicados en los canales siguen ahí.',
  },

  forms: {
    submit: 'Enviar',
    close: 'Cerrar',
    pickPerson: (typed) => `Elige a quién te refieres con ${quote(`@${typed}`)}.`,
    pickChannel: (typed) => `Elige a qué canal te refieres con ${quote(`#${typed}`)}.`,
    blank: 'El formulario estaba vacío. Escribe algo antes de enviarlo.',
    wait: 'Un momento…',
    late: 'Perdona la espera. Pulsa «Continuar» para escribir tu respuesta.',
    notOpened: 'El formulario no se abrió. Vuelve a pulsar el botón.',
  },

  postedToChannel: 'Publicado en el canal.',
  postUnconfirmed: 'Puede que el mensaje no se haya publicado. Revisa el canal antes de enviarlo otra vez.',

  slack: {
    description: 'Una sopa de letras diaria para jugar en grupo',
    mainCommand: 'Juega a la sopa de letras diaria',
    notInstalled: 'Wordtrail no está instalado aquí. Pide a un administrador que vuelva a añadirlo.',
    notPosted: 'No se pudo publicar. Invita a Wordtrail al canal o usa el comando allí.',
  },
  terminal: {
    greeting:
      'Escribe palabras para probarlas, o /tablero para trazarlas en el navegador.\n/ayuda muestra los comandos, /soy NOMBRE cambia quién juega y /salir cierra el juego.',
    player: 'Visitante',
    serving: 'Pulsa Ctrl-C para salir. Tu progreso queda guardado.',
    playingAs: (name) => `Juegas como ${name}.`,
  },
};
