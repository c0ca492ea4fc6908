import { MOST_QUICK_SOLVERS } from '../../rules/rankings/quick-solves.ts';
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
      ' ne compte plus dans les classements, résultats, manches, équipes et objectifs communs de ce canal, même passés.',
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
  worthALook: 'À regarder de plus près',
  quickSolvers: (solvers, examined) => [
    ...solvers
      .slice(0, MOST_QUICK_SOLVERS)
      .map(
        ({ name, foundAll, seconds, puzzles }) =>
          `${nameOf(name)} : ${foundAll ? 'tous les mots' : 'la plupart des mots'} en ${count(seconds, 'seconde')} au plus à partir du premier, dans ${count(puzzles, 'défi')} sur ${examined}`,
      ),
    solvers.length > MOST_QUICK_SOLVERS && `et ${count(solvers.length - MOST_QUICK_SOLVERS, 'autre')}`,
    'Cela ne prouve rien : chercher les mots sur papier, puis les taper d’un coup, donne le même résultat. Seuls les organisateurs voient cette liste.',
  ],
  excludeOne: 'Exclure quelqu’un',
  restoreOne: 'Réintégrer quelqu’un',
};
