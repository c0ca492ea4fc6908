// French for both France and Canada. The space before : ; ! ? % and inside « » is a no-break one (U+00A0).

import type { Messages } from '../index.ts';
import { channelSetup } from './channel-setup.ts';
import { daily } from './daily.ts';
import { exclude } from './exclusions.ts';
import { customs } from './features/customs.ts';
import { hosts } from './features/hosts.ts';
import { links } from './features/links.ts';
import { move } from './features/move.ts';
import { reminders } from './features/reminders.ts';
import { report } from './features/report.ts';
import { help } from './help.ts';
import { quote } from './phrases.ts';
import { play } from './play.ts';
import { privacy } from './privacy.ts';
import { problem } from './problems.ts';
import { refusals } from './refusals.ts';
import { season } from './seasons.ts';
import { stats } from './stats.ts';

export const fr: Messages = {
  ...play,
  ...channelSetup,
  help,
  season,
  exclude,
  privacy,
  problem,
  stats,
  daily,
  refusals,

  customs,
  hosts,
  links,
  move,
  reminders,
  report,

  buttons: {
    openBoard: 'Ouvrir la grille',
    guess: 'Proposer',
    hint: 'Indice',
    myWords: 'Mes mots',
    leaderboard: 'Classement',
    stats: 'Stats',
    help: 'Aide',
    play: 'Jouer',
    define: 'Définition',
    forget: 'Supprimer mes données',
    share: 'Partager',
    carryOn: 'Continuer',
  },

  forget: {
    about: { summary: 'Supprimer vos données de Wordtrail', confirm: 'Supprimer sans autre confirmation' },
    warning:
      'Votre nom, vos mots, vos scores, vos séries, vos distinctions, votre choix d’équipe, vos suggestions, vos entraînements et vos rappels seront supprimés dans tous les canaux où vous jouez. C’est irréversible.',
    kept: 'Wordtrail garde quelques traces, sans votre nom. Jusqu’à la clôture d’un défi, il retient combien d’indices vous avez pris et si vous avez créé ce défi. Il retient aussi une exclusion des classements, jusqu’à ce que les organisateurs l’annulent. Les équipes gardent les points des défis terminés.',
    cancel: 'Continuer à jouer',
    done: 'Vos données sont supprimées. Les messages déjà publiés restent dans les canaux.',
  },

  forms: {
    submit: 'Valider',
    close: 'Fermer',
    pickPerson: (typed) => `Choisissez la personne qui correspond à ${quote(`@${typed}`)}.`,
    pickChannel: (typed) => `Choisissez le canal qui correspond à ${quote(`#${typed}`)}.`,
    blank: 'Le champ est vide. Tapez d’abord quelque chose.',
    wait: 'Un instant…',
    late: 'Merci d’avoir patienté. Appuyez sur « Continuer » pour taper votre réponse.',
    notOpened: 'Le formulaire ne s’est pas ouvert. Appuyez de nouveau.',
  },

  postedToChannel: 'Publié dans le canal.',
  postUnconfirmed: 'Le message n’a peut-être pas été publié. Vérifiez dans le canal avant de le renvoyer.',

  slack: {
    description: 'Chaque jour, des mots à trouver ensemble',
    mainCommand: 'Chercher les mots de la grille en cours',
    notInstalled: 'Wordtrail n’est pas installé ici. Demandez à un administrateur de le réinstaller.',
    notPosted:
      'Publication impossible. Invitez Wordtrail dans le canal, ou tapez la commande directement dans le canal.',
  },
  terminal: {
    greeting:
      'Tapez des mots pour les proposer, ou /tracer pour les tracer dans votre navigateur.\n/aide liste les commandes, /joueur NOM change de personne et /quitter ferme le jeu.',
    player: 'Anonyme',
    serving: 'Appuyez sur Ctrl-C pour arrêter. Votre progression est conservée.',
    playingAs: (name) => `Vous jouez sous le nom « ${name} ».`,
  },
};
