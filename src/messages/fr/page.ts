// Sentences that only the page uses.

import { SCORING_BONUS_WORDS } from '../../rules/scoring.ts';
import { hasReachedGoal } from '../../rules/team-goal.ts';
import { LINK_HOURS } from '../../sessions/features/links/rules.ts';
import type { PageMessages } from '../index.ts';
import { clock } from '../neutral.ts';
import { count, dailyName, duration, findersNeeded, listOf, nameOf, namesOf } from './phrases.ts';
import { roundsAndRecaps } from './rounds-and-recaps.ts';

const HOUR = 3_600_000;
const MOST_LISTED = 6;

/** Formats the time left briefly, because it shares a phone's top line with the title. */
function timeLeft(ms: number): string {
  const minutes = Math.ceil(ms / 60_000);
  if (minutes > 60 && minutes < 120) return `1 h ${String(minutes - 60).padStart(2, '0')}`;
  return duration(ms < 2 * HOUR ? ms : ms - (ms % HOUR));
}

export const page: PageMessages = {
  title: dailyName,
  closesIn: (ms) => `Fin dans ${timeLeft(ms)}`,
  loading: 'Ouverture de votre grille…',
  noScript: 'Cette page a besoin de JavaScript. Vous pouvez aussi jouer dans votre canal.',

  noLink: {
    missing: 'Cette page s’ouvre avec votre lien personnel',
    dead: 'Ce lien est incorrect ou a expiré',
    notSent: (words) => `Mots non envoyés, à tracer de nouveau : ${words.join(', ')}.`,
    lasts: `Un lien est valable ${LINK_HOURS} heures, mais vos mots restent enregistrés. Pour obtenir un nouveau lien :`,
    ways: [
      ['Dans votre canal', 'Appuyez sur « Ouvrir la grille » dans la publication du défi'],
      ['Sur Discord', '/tracer ou /board'],
      ['Sur Slack', '/wordtrail tracer'],
      ['Dans un terminal', 'wordtrail play --web'],
    ],
  },

  gameOff: {
    heading: 'Les organisateurs ont désactivé ce jeu',
    kept: 'Vos mots et votre série sont conservés. La grille reviendra ici si le jeu est réactivé.',
  },

  offline: {
    // The offline label and the count do not both fit beside the title. The count also appears above the board.
    badge: (isOffline, words) => (isOffline ? 'Hors ligne' : words > 0 ? `${words} en attente` : ''),
    atFirst: 'Wordtrail est injoignable. La page réessaie automatiquement.',
    notNow: 'Wordtrail est injoignable. Réessayez dans un instant.',
    waiting: (words) => `${count(words, 'mot')} en attente`,
    untilBack: (words) => `Envoi dès le retour de Wordtrail : ${listOf(words, MOST_LISTED)}`,
    untilAllowed: (words) => `Quelle vitesse ! Envoi d’ici une minute : ${listOf(words, MOST_LISTED)}`,
  },

  sent: {
    heading: (words) => count(words, 'mot envoyé', 'mots envoyés'),
    found: (words) => `${words.length > 1 ? 'Trouvés' : 'Trouvé'} : ${listOf(words, MOST_LISTED)}.`,
    notScored: (words) => `Sans points : ${listOf(words, MOST_LISTED)}.`,
    tooLate: 'Trop tard',
    late: (words) =>
      `${words.length > 1 ? 'Arrivés' : 'Arrivé'} après la clôture, donc sans points : ${listOf(words, MOST_LISTED)}.`,
  },

  board: {
    label: 'Grille',
    invitation: 'Glissez sur les lettres pour former un mot',
    newPuzzle: 'Nouveau défi',
    opened: {
      daily: roundsAndRecaps.past.backOnToday,
      round: 'Partez ! Un mot que personne d’autre ne trouve compte double.',
      practice: 'Une grille rien que pour vous, sans enjeu.',
    },
    revealed: 'Les mots manqués sont en pointillé dans l’onglet Mots. Choisissez-en un pour voir son tracé.',
    starts: (words) => `${count(words, 'mot restant peut', 'mots restants peuvent')} commencer ici`,
    spent: 'ne sert à aucun des mots restants',
    hinted: 'le mot de l’indice commence ici',
  },

  theme: {
    found: (found, words) => `Thème : ${found} sur ${words}`,
    keystone: { toFind: 'mot-clé à trouver', found: 'mot-clé trouvé', missed: 'mot-clé manqué' },
    word: 'mot du thème',
    link: 'Le point commun :',
  },

  tools: {
    hint: (left) => (left === 'unlimited' ? 'Indice' : `Indice · ${left}`),
    rotate: 'Pivoter',
    share: 'Partager',
    copied: 'Copié',
    pasteIt: 'Collez ce texte où vous voulez : il ne dévoile aucun mot.',
    copyIt: 'Copiez ce texte et collez-le où vous voulez. Il ne dévoile aucun mot.',
    close: 'Fermer',
  },

  tabs: { label: 'Votre jeu', words: 'Mots', scores: 'Scores', past: 'Archives', help: 'Aide' },

  round: {
    begun: (number) => `La manche ${number} a commencé. Appuyez sur « Rejoindre », en haut.`,
    join: (ms) => `Rejoindre · ${clock(ms)}`,
    go: 'Aucun mot',
    best: (points) => `en tête : ${points}`,
    over: 'Temps écoulé',
    beforeDoubling: 'Score provisoire',
    youScored: (points) => `Vous avez marqué ${count(points, 'point')}.`,
    scores: (number) => `Manche ${number}, scores provisoires`,
    rematch: 'Pour rejouer, appuyez sur « Revanche » dans le canal.',
  },

  past: {
    practising(copyOf, isOver) {
      const state = isOver ? 'Terminé' : 'Sans enjeu';
      return copyOf === null ? state : `${dailyName(copyOf)}${isOver ? ' · terminé' : ''}`;
    },
    countsForNothing: 'Une grille rien que pour vous, sans enjeu, avec des indices illimités.',
    replaces: 'Vous avez un entraînement en cours. En lancer un autre le remplacera.',
    replaced: 'Cet entraînement a été remplacé par un autre.',
    carryOn: 'Continuer',
    newBoard: (size) => `Grille ${size}×${size}`,
    heading: 'Anciens défis',
    which: 'Défi',
    foundBy: (players) => `Trouvé par ${count(players, 'personne')}.`,
    trailOf: (word, rows) => `Le tracé du mot ${word} dans la grille ${rows.join(', ')}.`,
  },

  words: {
    length: (letters) => `${letters} lettres`,
    keystone: 'le mot-clé',
    withKeystone: 'dont le mot-clé',
    keystoneFoundBy: (names) => `trouvé par ${namesOf(names, 3)}`,
    left: (words) => (words > 0 ? `encore ${words}` : 'tous trouvés'),
    missed: (words) => count(words, 'manqué'),
    wasMissed: 'manqué',
    bonus: 'Bonus',
    scoring: (words) => `${count(Math.min(words, SCORING_BONUS_WORDS), 'point')} sur ${SCORING_BONUS_WORDS}`,
    toHint: (words) => `Encore ${count(words, 'mot')} bonus pour gagner un indice.`,
    noMeaning: 'Pas de définition ici.',
    suggest: 'Suggérer ce mot',
    lookUp: 'Chercher dans le Wiktionnaire',
  },

  scores: {
    period: 'Période',
    measure: 'Type de classement',
    noTeam: 'Aucune équipe',
    yourTeam: 'Votre équipe',
    name: nameOf,
    teamGoal: 'Objectif commun',
    team(team, players) {
      const words = count(team.covered, 'mot');
      const tally = hasReachedGoal(team) ? `Atteint, avec ${words}` : `${words} sur ${team.goal}`;
      return `${tally}${findersNeeded(team)} · ${count(players, 'personne joue', 'personnes jouent')}`;
    },
  },

  help: {
    example: 'Un exemple : à partir du M, le tracé va à droite, puis descend de deux cases pour former MIEL.',
    rule: 'Glissez sur 3 cases ou plus pour former un mot, à l’horizontale ou à la verticale. Pas de diagonale, ni deux fois la même case. Relâchez pour valider.',
    sections: [
      {
        heading: 'Le thème',
        lines: [
          'Pour élucider le thème, trouvez tous ses mots et le mot-clé. Vous découvrirez alors leur point commun.',
          'Un losange signale un mot du thème, et une étoile le mot-clé. Les indices portent d’abord sur ces mots.',
        ],
      },
      {
        heading: 'Autres façons de jouer',
        lines: [
          'Touchez les cases une à une, puis de nouveau la dernière pour valider.',
          'Tapez un mot, puis Entrée. Retour arrière efface une lettre, et Échap tout le mot.',
          'Déplacez-vous avec les flèches et choisissez une case avec Espace.',
        ],
      },
      {
        heading: 'Ce qu’indiquent les cases',
        lines: [
          'Une case en pointillé ne sert à aucun des mots restants.',
          'Dès le niveau Sentier, un chiffre indique combien de mots restants peuvent commencer sur la case.',
          'Un point d’interrogation marque le début du mot de l’indice. Les indices ne coûtent aucun point.',
        ],
      },
    ],
    accents: {
      es: 'Les accents ne comptent pas, mais Ñ a sa propre case. Sans touche Ñ, tapez ~ puis N.',
      fr: 'Les accents ne comptent pas, et Œ s’écrit OE.',
    },
    orElse: 'Vous pouvez aussi toucher les cases ou taper le mot. Les erreurs ne coûtent rien.',
    scoringHeading: 'Les points',
    playingAs: (name) =>
      `${name ? `Vous jouez sous le nom « ${name} ». ` : ''}Le défi et le score sont les mêmes que dans votre canal.`,
    start: 'Jouer',
  },
};
