import { LINK_HOURS } from '../../../sessions/features/links/rules.ts';
import type { Messages } from '../../index.ts';
import { commandLine } from '../phrases.ts';

export const links: Messages['links'] = {
  about: { summary: 'Tracer les mots au doigt ou à la souris, dans votre navigateur' },
  ready: 'Votre grille est prête : même défi, même score, dans votre navigateur.',
  personal: `Le lien est valable ${LINK_HOURS} heures. Gardez-le pour vous : il permet de jouer en votre nom.`,
  local: `Le lien est valable ${LINK_HOURS} heures sur cet ordinateur, tant que le jeu y reste ouvert.`,
  open: 'Jouer dans le navigateur',
  off: [
    'Le jeu dans le navigateur n’est pas activé sur cette installation de Wordtrail. Tout peut se jouer ici, avec ',
    commandLine('puzzle'),
    '.',
  ],
};
