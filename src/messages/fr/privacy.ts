import { DAILY_COPY_DAYS, DELETED_CHANNEL_DAYS, OTHER_COPY_DAYS, REMOVED_DAYS } from '../../rules/time/retention.ts';
import type { Messages } from '../index.ts';
import { commandLine } from './phrases.ts';

export const privacy: Messages['privacy'] = {
  heading: 'Confidentialité',
  kept: [
    'Wordtrail ne peut pas lire vos messages. Il ne reçoit que ses propres commandes et boutons.',
    'Il conserve votre identifiant et votre nom affiché, les mots que vous trouvez, vos indices, vos scores, vos distinctions, votre équipe et vos rappels. Un mot refusé n’est conservé que si vous le suggérez aux organisateurs.',
  ],
  deleted: [
    [commandLine('forget'), ' supprime vos données.'],
    [
      `Les données d’un serveur ou d’un espace de travail sont supprimées ${REMOVED_DAYS} jours après le retrait de Wordtrail. Si un salon Discord est supprimé, ses données le sont ${DELETED_CHANNEL_DAYS} jours plus tard.`,
    ],
    [
      `Les sauvegardes de Wordtrail gardent les données supprimées jusqu’à ${DAILY_COPY_DAYS} jours de plus, ou ${OTHER_COPY_DAYS} jours en cas de mise à jour ou de restauration.`,
    ],
  ],
  policy: (link) => [{ link, label: 'Lire la politique de confidentialité complète' }],
  contact: (contact) => `Pour signaler un problème : ${contact}`,
};
