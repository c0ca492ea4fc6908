import { MOST_HOSTS } from '../../../sessions/features/hosts/rules.ts';
import type { Messages } from '../../index.ts';
import { allOf, anyOf, nameOf } from '../phrases.ts';

export const hosts: Messages['hosts'] = {
  about: {
    summary: 'Consulta o cambia quién organiza el juego en este canal',
    add: 'A quién añadir a la lista de anfitriones',
    remove: 'A quién quitar de la lista',
  },
  ask: (names) =>
    `Habla con ${anyOf([...names.flatMap((name) => name ?? []), 'un administrador del espacio de trabajo'])}.`,
  notGuests: 'Los invitados no pueden ser anfitriones.',
  byServer: 'Habla con alguien que tenga el permiso «Gestionar canales» o acceso a este comando.',
  serverSetting: [
    'En Discord los anfitriones los decide el servidor, así que Wordtrail no lleva una lista. Es anfitrión quien tenga aquí el permiso «Gestionar canales».',
    'Para sumar a otras personas, ve a Ajustes del servidor, Integraciones, Wordtrail, y da a un rol o a un miembro los comandos que necesite.',
  ],
  atKeyboard: 'Aquí hace de anfitrión quien esté al teclado.',
  list: (names) =>
    names.length > 0
      ? `Anfitriones de este canal: ${allOf(names.map(nameOf))}. También lo son siempre los administradores y propietarios del espacio de trabajo.`
      : 'Este canal no tiene anfitriones propios. Los administradores y propietarios del espacio de trabajo siempre son anfitriones.',
  added: 'Desde ahora, esa persona está en la lista de anfitriones.',
  already: 'Esa persona ya estaba entre los anfitriones.',
  removed: 'Esa persona ya no está en la lista de anfitriones.',
  notListed:
    'Esa persona no está en la lista de anfitriones del canal. A los administradores y propietarios no se les puede quitar.',
  bot: 'Es un bot, y los bots no pueden ser anfitriones.',
  guest: 'Solo pueden ser anfitriones los miembros de pleno derecho del espacio de trabajo, y esa persona no lo es.',
  full: `Un canal puede tener hasta ${MOST_HOSTS} anfitriones propios. Quita uno primero.`,
  oneAtATime: 'Añade o quita a los anfitriones de uno en uno.',
  addOne: 'Añadir anfitrión',
  removeOne: 'Quitar anfitrión',
};
