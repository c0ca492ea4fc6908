import { MOST_HOSTS } from '../../../sessions/features/hosts/rules.ts';
import type { Messages } from '../../index.ts';
import { allOf, anyOf, nameOf } from '../phrases.ts';

const ADMINS_HOST = 'Les administrateurs et les propriétaires de l’espace de travail sont organisateurs d’office.';

export const hosts: Messages['hosts'] = {
  about: {
    summary: 'Choisir les organisateurs du jeu dans ce canal',
    add: 'Une personne à nommer organisateur',
    remove: 'Une personne à retirer des organisateurs',
  },
  ask(names) {
    const people = [...names.flatMap((name) => name ?? []), 'un administrateur de l’espace de travail'];
    return `Contactez ${anyOf(people)}. Les invités ne peuvent pas être organisateurs.`;
  },
  byServer:
    'Contactez une personne qui a la permission « Gérer les salons », ou que le serveur autorise à utiliser cette commande.',
  serverSetting: [
    'Sur Discord, c’est le serveur qui désigne les organisateurs : Wordtrail n’en tient pas la liste. Toute personne qui a ici la permission « Gérer les salons » est organisateur.',
    'Pour en ajouter, ouvrez Paramètres du serveur, Intégrations, Wordtrail, puis accordez les commandes voulues à un rôle ou à un membre.',
  ],
  atKeyboard: 'Ici, l’organisateur est la personne au clavier.',
  list: (names) =>
    names.length > 0
      ? `${names.length > 1 ? 'Organisateurs' : 'Organisateur'} de ce canal : ${allOf(names.map(nameOf))}. ${ADMINS_HOST}`
      : `Ce canal n’a pas d’organisateur attitré. ${ADMINS_HOST}`,
  added: 'Cette personne est maintenant organisateur.',
  already: 'Cette personne est déjà organisateur.',
  removed: 'Cette personne a été retirée de la liste.',
  notListed: `Cette personne n’est pas sur la liste des organisateurs de ce canal. ${ADMINS_HOST}`,
  bot: 'C’est un bot, et un bot ne peut pas être organisateur.',
  guest:
    'Pour être organisateur, il faut être membre à part entière de cet espace de travail, et cette personne ne l’est pas.',
  full: `Un canal peut avoir jusqu’à ${MOST_HOSTS} organisateurs attitrés. Retirez d’abord quelqu’un de la liste.`,
  oneAtATime: 'Ajoutez ou retirez une seule personne à la fois.',
  addOne: 'Ajouter un organisateur',
  removeOne: 'Retirer un organisateur',
};
