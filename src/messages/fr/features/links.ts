import { LINK_HOURS } from '../../../sessions/features/links/rules.ts';
import type { Messages } from '../../index.ts';
import { commandLine } from '../phrases.ts';

export const links: Messages['links'] = {
  about: {
    summary: 'Tracer les mots au doigt ou à la souris, dans votre navigateur',
    reset: 'Annuler tous vos liens et vos connexions',
  },
  ready: 'Votre grille est prête : même défi, même score, dans votre navigateur.',
  lasts: `Ouvrez le lien dans les ${LINK_HOURS} heures : ce navigateur restera connecté.`,
  personal: [
    'Gardez-le pour vous : il permet de jouer en votre nom. ',
    commandLine('board reset:yes'),
    ' annule tous vos liens et déconnecte vos navigateurs.',
  ],
  local: `Ouvrez le lien sur cet ordinateur dans les ${LINK_HOURS} heures. La page fonctionne tant que le jeu y reste ouvert.`,
  wasReset:
    'Tous vos liens sont annulés et tous vos navigateurs déconnectés, partout où vous jouez. Vos scores sont conservés.',
  startAgain: ['Pour obtenir un nouveau lien, utilisez ', commandLine('board'), '.'],
  open: 'Jouer dans le navigateur',
  off: [
    'Le jeu dans le navigateur n’est pas activé sur cette installation de Wordtrail. Tout peut se jouer ici, avec ',
    commandLine('puzzle'),
    '.',
  ],
};
