// Sentences for rounds, recaps of closed dailies, and switching boards. The page's bundle includes this file.

import type { PlayMessages } from '../index.ts';
import { clock } from '../neutral.ts';
import { count, dailyName, dateOf, nameOf, placeOf } from './phrases.ts';

const title = (number: number) => `Manche ${number}`;

export const roundsAndRecaps: Pick<PlayMessages, 'round' | 'recap' | 'past'> = {
  round: {
    about: {
      summary: 'Lancer ou rejoindre une manche chronométrée',
      minutes: 'Durée, de 1 à 10 minutes (3 par défaut)',
      size: 'Nombre de cases par côté (4 par défaut)',
    },
    title,
    left: (ms) => `Encore ${clock(ms)}`,
    heading: (number, ms) => ['⏱️ ', { strong: title(number) }, ` · encore ${clock(ms)}`],
    rule: 'Un mot que personne d’autre ne trouve compte double. Il n’y a pas d’indices.',
    joined: 'Vos mots comptent pour cette manche jusqu’à ce qu’elle se termine.',
    place: (place) => `${placeOf(place)} provisoire`,
    noHints: 'Il n’y a pas d’indices pendant une manche.',
    offer: (number, ms) =>
      `⏱️ La manche ${number} est en cours (encore ${clock(ms)}). Rejoignez-la pour voir sa grille.`,
    join: (number) => `Rejoindre la manche ${number}`,
    over: (number) => `La manche ${number} est terminée.`,
    resultsSoon: 'Les résultats arrivent dans un instant.',
    seeResults: 'Résultats',
    rematch: 'Revanche',

    postHeading: (number, minutes, targets) => [
      '⏱️ ',
      { strong: title(number) },
      ` · ${count(targets, 'mot')} à trouver en ${count(minutes, 'minute')}`,
    ],
    ends: (time) => [
      'Fin à ',
      { time, isSoon: true },
      '. Appuyez sur « Jouer » pour participer : vos mots restent secrets.',
    ],
    scoresSoFar: 'Scores provisoires (les mots trouvés par une seule personne compteront double)',
    notThese: (number) =>
      `Ces scores ne tiennent pas compte des manches. Ceux de la manche ${number} figurent dans sa publication.`,
    results: (number) => `Résultats de la manche ${number}`,
    doubling: 'Les mots trouvés par une seule personne ont compté double.',
    bestWord: ({ name, word, points, isDoubled }) => [
      `Meilleur mot trouvé par ${nameOf(name)} : `,
      { strong: word },
      `, ${count(points, 'point')}${isDoubled ? '. Personne d’autre ne l’a trouvé' : ''}.`,
    ],
  },

  recap: {
    about: { summary: 'La solution d’un défi terminé', puzzle: 'Le numéro du défi, ou « hier »' },
    none: 'C’est le premier défi de ce canal. Sa solution sera dévoilée à la clôture.',
    heading: (number, day) => [{ strong: dailyName(number) }, ` · ${dateOf(day)}`],
    place: (place, players) => (place ? `${placeOf(place)} sur ${players}` : 'hors classement'),
    nobodyPlayed: 'Personne n’a joué.',
    keystone: ({ spelled, meaning }) => ['Le mot-clé était ', { strong: spelled }, meaning ? ` : ${meaning}.` : '.'],
    onlyYou: 'Trouvés par vous uniquement',
    youFound: 'Trouvés par vous',
    othersFound: 'Trouvés par d’autres',
    nobodyFound: 'Personne n’a trouvé',
    youMissed: 'Mots manqués',
    group: (heading, words) => [{ strong: `${heading} : ` }, words],
  },

  past: {
    previous: 'Précédent',
    next: 'Suivant',
    toToday: 'Défi en cours',
    backOnToday: 'Vous voici de retour au défi en cours.',
    gone: 'Cette grille a été remplacée, ou vous n’y avez pas accès ici.',
  },
};
