import { DELETED_CHANNEL_DAYS } from '../../../rules/time/retention.ts';
import type { Messages } from '../../index.ts';
import type { Line } from '../../line.ts';
import { commandLine } from '../phrases.ts';

const DISPLACED: Line = [
  'Le jeu qui était ici est passé dans l’autre canal, désactivé mais intact. Vous pouvez le réactiver là-bas avec ',
  commandLine('setup game:on'),
  '.',
];

const FROM_THE_NEW_ONE = 'Utilisez la commande dans le nouveau canal, en indiquant l’ancien.';

export const move: Messages['move'] = {
  about: { summary: 'Transférer ici le jeu d’un autre canal', from: 'Le canal où se trouve le jeu' },
  done: (from, hadGameHere) => [
    [
      'Le jeu du canal ',
      { channel: from },
      ' est maintenant ici, avec sa numérotation, ses scores, ses séries et ses réglages.',
    ],
    ['L’ancien canal renvoie désormais vers celui-ci, et les liens pour jouer dans le navigateur ont expiré.'],
    ...(hadGameHere ? [DISPLACED] : []),
    ['Pour annuler, utilisez ', commandLine('move'), ' dans l’ancien canal.'],
  ],
  doneFromDeleted: (from, hadGameHere) => [
    'Le jeu du canal supprimé est maintenant ici, avec sa numérotation, ses scores, ses séries et ses réglages.',
    ...(hadGameHere
      ? [
          `Le jeu qui était ici est désactivé et sera supprimé dans ${DELETED_CHANNEL_DAYS} jours. Pour le garder, transférez-le dans un autre canal avec le même identifiant, ${from}.`,
        ]
      : []),
  ],
  ifNotListed: [
    'Si le canal est archivé ou supprimé, tapez plutôt son identifiant ou son lien : ',
    commandLine('move from:C0123ABCD'),
  ],
  askForId: [
    [
      'Si l’ancien canal existe encore, fermez ce formulaire et choisissez le canal dans ',
      commandLine('move from:…'),
      '.',
    ],
    ['S’il a été supprimé, collez son identifiant, ou un lien vers ce canal ou l’un de ses messages.'],
  ],
  idLabel: 'L’identifiant ou le lien du canal supprimé',
  notAnId:
    'Ce n’est ni l’identifiant ni le lien d’un canal. Si le canal existe encore, relancez la commande et choisissez-le dans la liste.',
  stillExists: 'Ce canal existe encore. Relancez la commande et choisissez le canal dans la liste.',
  refused: {
    'same-channel': `Vous avez indiqué le canal où vous êtes. ${FROM_THE_NEW_ONE}`,
    'no-game': `Le canal indiqué n’a pas de jeu à transférer, ou appartient à un autre serveur ou espace de travail. ${FROM_THE_NEW_ONE}`,
    round: 'Une manche est en cours dans l’un des deux canaux. Réessayez une fois ses résultats publiés.',
    overtaken: 'Quelqu’un d’autre vient de transférer l’un de ces jeux : rien de plus n’a été transféré.',
  },
  wrongEnd: 'Le transfert se fait depuis le nouveau canal. Utilisez la commande là-bas, en indiquant celui-ci.',
  otherServer: 'Le canal indiqué n’est pas sur ce serveur. Un jeu ne peut pas changer de serveur.',
  hostOfBoth:
    'Pour transférer un jeu, il faut faire partie des organisateurs des deux canaux. Ce n’est pas votre cas dans le canal indiqué.',
  oneChannel: 'Un terminal n’a pas de canaux entre lesquels transférer un jeu.',
};
