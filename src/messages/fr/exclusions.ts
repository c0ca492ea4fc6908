import type { Messages } from '../index.ts';
import { count, listOf, nameOf, quote } from './phrases.ts';

const MOST_NAMED = 40;

export const exclude: Messages['exclude'] = {
  about: {
    summary: 'Exclure une personne des classements',
    player: 'La personne à exclure',
    restore: 'Une personne exclue à réintégrer',
  },
  done: (name) => [
    [
      { strong: name ?? 'Cette personne' },
      ' ne compte plus dans les classements, résultats, manches et objectifs d’équipe de ce canal, même passés.',
    ],
    [
      'Ses victoires reviennent à qui avait fini deuxième. La personne exclue peut toujours jouer et voir son score, mais pas le partager.',
    ],
    ['L’exclusion n’est pas annoncée dans le canal, et rien n’est supprimé.'],
  ],
  undo: 'Réintégrer',
  restored: (name) =>
    `${name ?? 'Cette personne'} est de retour dans les classements de ce canal, avec tous ses points.`,
  already: (name) => `${name ?? 'Cette personne'} est déjà hors classement.`,
  notExcluded: (typed) =>
    typed ? `Aucune personne nommée ${quote(typed)} n’est exclue ici.` : 'Cette personne n’est pas exclue ici.',
  several: (typed = '') => `Plusieurs personnes s’appellent ${quote(typed)}. Tapez @ et choisissez la bonne.`,
  bot: 'C’est un bot, et les bots ne jouent pas.',
  oneAtATime: 'Excluez ou réintégrez une seule personne à la fois.',
  none: 'Personne n’est exclu dans ce canal.',
  heading: 'Personnes exclues dans ce canal',
  list: (names, forgotten) => [
    names.length > 0 && listOf(names.map(nameOf), MOST_NAMED),
    forgotten > 0 && `${count(forgotten, 'personne anonyme', 'personnes anonymes')} (données supprimées).`,
  ],
  excludeOne: 'Exclure quelqu’un',
  restoreOne: 'Réintégrer quelqu’un',
};
