import { MOST_HOSTS } from '../../../sessions/features/hosts/rules.ts';
import type { Messages } from '../../index.ts';
import { allOf, anyOf, nameOf } from '../phrases.ts';

const ADMINS_HOST =
  'Les administrateurs et les propriétaires de l’espace de travail font toujours partie des organisateurs.';

export const hosts: Messages['hosts'] = {
  about: {
    summary: 'Choisir les organisateurs du jeu dans ce canal',
    add: 'Une personne à ajouter aux organisateurs',
    remove: 'Une personne à retirer des organisateurs',
  },
  ask(names) {
    const people = [...names.flatMap((name) => name ?? []), 'un administrateur de l’espace de travail'];
    return `Contactez ${anyOf(people)}.`;
  },
  notGuests: 'Un compte invité ne permet pas d’organiser le jeu.',
  byServer:
    'Contactez une personne qui a la permission « Gérer les salons », ou que le serveur autorise à utiliser cette commande.',
  serverSetting: [
    'Sur Discord, c’est le serveur qui désigne les organisateurs : Wordtrail n’en tient pas la liste. Toute personne qui a ici la permission « Gérer les salons » fait partie des organisateurs.',
    'Pour ajouter des organisateurs, ouvrez Paramètres du serveur > Intégrations > Wordtrail, puis accordez les commandes voulues à un rôle ou à un membre.',
  ],
  atKeyboard: 'Dans un terminal, c’est la personne au clavier qui organise le jeu.',
  list: (names) =>
    names.length > 0
      ? `Dans ce canal, le jeu est organisé par ${allOf(names.map(nameOf))}. ${ADMINS_HOST}`
      : `Personne ne figure sur la liste des organisateurs de ce canal. ${ADMINS_HOST}`,
  added: 'Cette personne fait maintenant partie des organisateurs.',
  already: 'Cette personne fait déjà partie des organisateurs.',
  removed: 'Cette personne a été retirée de la liste des organisateurs.',
  notListed: `Cette personne n’est pas sur la liste des organisateurs de ce canal. ${ADMINS_HOST}`,
  bot: 'C’est un bot, et un bot ne peut pas organiser le jeu.',
  guest:
    'Pour organiser le jeu, il faut être membre à part entière de cet espace de travail, et cette personne ne l’est pas.',
  full: `La liste des organisateurs est limitée à ${MOST_HOSTS} personnes par canal. Retirez d’abord quelqu’un.`,
  oneAtATime: 'Ajoutez ou retirez une seule personne à la fois.',
  addOne: 'Ajouter quelqu’un',
  removeOne: 'Retirer quelqu’un',
};
