import type { Kind } from '../../rules/kinds.ts';
import { LIMITS, type Limit } from '../../rules/limits.ts';
import type { Messages } from '../index.ts';
import { commandLine, count, dailyName, duration, quote } from './phrases.ts';
import { play } from './play.ts';

function overLimit(limit: Limit, waitMs: number): string {
  const wait = waitMs <= 60_000 ? count(Math.ceil(waitMs / 1000), 'seconde') : duration(waitMs);
  switch (limit) {
    case 'words':
      return `La limite est de ${LIMITS.words.most} mots par minute. Rien n’a été compté : réessayez dans ${wait}.`;
    case 'commands':
      return `La limite est de ${LIMITS.commands.most} commandes par minute. Réessayez dans ${wait}.`;
    case 'requests':
      return `La limite est de ${LIMITS.requests.most} requêtes par minute. Réessayez dans ${wait}.`;
    case 'ownPosts':
      return `Vous pouvez demander jusqu’à ${LIMITS.ownPosts.most} publications en dix minutes. Réessayez dans ${wait}.`;
    case 'channelPosts':
      return `Les membres de ce canal peuvent demander jusqu’à ${LIMITS.channelPosts.most} publications en dix minutes. Réessayez dans ${wait}.`;
    case 'rounds':
      return `Un canal peut lancer jusqu’à ${LIMITS.rounds.most} manches par heure. Réessayez dans ${wait}.`;
    case 'boards':
      return 'Votre dernière grille est encore en préparation. Réessayez dans quelques secondes.';
  }
}

function over(kind: Kind, number: number): string {
  const endings = {
    daily: `${dailyName(number)} est terminé.`,
    round: play.round.over(number),
    practice: play.practice.over,
  };
  return endings[kind];
}

function notPast(asked: number, today: number): string {
  if (asked === today) return `${dailyName(today)} est encore en cours. Sa solution sera dévoilée à la clôture.`;
  if (today === 1) return 'Aucun défi n’est encore terminé ici : celui-ci est le premier.';
  return `Il n’y a pas de ${dailyName(asked)} ici. Le dernier défi terminé est ${dailyName(today - 1)}.`;
}

export const refusals: Messages['refusals'] = {
  noSuchCommand: (typed) => `La commande ${quote(typed)} n’existe pas.`,
  didYouMean: (command) => ['Vouliez-vous dire ', commandLine(command), ' ?'],
  otherCommands: [
    'Pour proposer un mot, utilisez ',
    commandLine('guess'),
    '. Pour tout le reste, consultez ',
    commandLine('help'),
    '.',
  ],
  leftOut: (command, typed) => `${quote(typed)} a été ignoré : la commande ${command} n’en a pas besoin.`,
  noGameHere: 'Il n’y a pas de jeu ici. Jouez dans un canal d’un serveur où Wordtrail est installé.',
  hostsOnly: 'Cette action est réservée aux organisateurs.',
  over,
  closed: (kind, number) => `${over(kind, number)} Rien n’a été compté.`,
  notPast,
  notAllUnderstood: (typed) => `Wordtrail n’a pas compris ${quote(typed)} et n’a donc rien fait.`,
  overLimit,
  mayNotPost: 'Vous ne pouvez pas écrire dans ce canal : Wordtrail ne peut donc pas y publier pour vous.',
  notStored:
    'Ce jeu n’est plus enregistré ici, ou une publication plus récente a remplacé celle-ci. Appuyez sur « Jouer » pour ouvrir le défi en cours.',
  noSuchPuzzle: 'Ce défi n’est pas disponible ici.',
  duplicate: 'C’est déjà fait.',
  deadLink: 'Ce lien est incorrect ou a expiré.',
  unreadable: 'Impossible de lire cette demande. Actualisez la page et réessayez.',
  tryAgain: 'Wordtrail n’a pas pu terminer cette action. Réessayez dans un instant.',
  busy: 'Trop de monde joue ici en ce moment. Réessayez dans quelques secondes.',
  inDoubt:
    'Wordtrail a perdu la connexion pendant l’enregistrement, qui n’a peut-être pas abouti. Vérifiez vos mots ou vos réglages avant de recommencer.',
};
