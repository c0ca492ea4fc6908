// Sentences that only the page uses.

import { SCORING_BONUS_WORDS } from '../../rules/scoring.ts';
import { hasReachedGoal } from '../../rules/team-goal.ts';
import type { PageMessages } from '../index.ts';
import { clock } from '../neutral.ts';
import { help } from './page-help.ts';
import { signIn } from './page-sign-in.ts';
import { count, dailyName, duration, findersNeeded, listOf, nameOf, namesOf, shortDateOf } from './phrases.ts';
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

  signIn,
  help,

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
    ifBackInTime: (words) => `Envoi si Wordtrail revient à temps : ${listOf(words, MOST_LISTED)}`,
    tooLate: (words) => `Wordtrail n’est pas revenu à temps pour : ${listOf(words, MOST_LISTED)}`,
    working: 'Chargement',
    retry: 'Réessayer',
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
    enter: 'Valider',
    clear: 'Effacer',
    noDiagonals: { heading: 'Pas de diagonale', advice: 'Suivez lignes et colonnes.' },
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
    copy: 'Copier',
    copied: 'Copié',
    copyByHand: 'Sélectionnez ce texte et copiez-le :',
    close: 'Fermer',
  },

  tabs: { label: 'Votre jeu', words: 'Mots', scores: 'Scores', stats: 'Stats', past: 'Archives', help: 'Aide' },

  round: {
    begun: (number) => `La manche ${number} a commencé. Appuyez sur « Rejoindre », en haut.`,
    isOn: (number) => `Manche ${number} en cours`,
    join: (ms) => `Rejoindre · ${clock(ms)}`,
    go: 'Aucun mot',
    best: (points) => `en tête : ${points}`,
    over: 'Temps écoulé',
    finalScore: (points) => `score final : ${points}`,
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
    replaced: 'Cet entraînement a été remplacé par un autre.',
    carryOn: 'Continuer',
    lastPractice: 'Votre dernier entraînement',
    date: shortDateOf,
    notPlayed: 'pas joué',
    answers: 'Solution',
    earlier: 'Défis plus anciens',
    yourBonus: 'Vos mots bonus',
    newBoard: (size) => `${size}×${size}`,
    heading: 'Anciens défis',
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
    closeCard: 'Masquer le tracé',
  },

  scores: {
    period: 'Période',
    measure: 'Type de classement',
    noTeam: 'Aucune équipe',
    yourTeam: 'Votre équipe',
    you: '(vous)',
    yourOwnTeam: '(votre équipe)',
    name: nameOf,
    teamGoal: 'Objectif commun',
    team(team, players) {
      const words = count(team.covered, 'mot');
      const tally = hasReachedGoal(team) ? `Atteint, avec ${words}` : `${words} sur ${team.goal}`;
      return `${tally}${findersNeeded(team)} · ${count(players, 'personne joue', 'personnes jouent')}`;
    },
  },

  tips: {
    spent: 'Une case en pointillé ne sert à aucun des mots restants.',
    starts: 'Le chiffre indique combien de mots restants peuvent commencer sur la case.',
    pickTeam: 'Équipes',
    dismiss: 'Compris',
  },

  finish: {
    solved: 'Thème élucidé !',
    foundAll: 'Vous avez tout trouvé !',
    soFar: 'Votre défi jusqu’ici',
    open: 'Voir votre résultat',
    shape: 'La grille sans ses lettres. Plus une case est foncée, plus elle sert dans vos mots.',
    nextPuzzle: 'Prochain défi',
    copyToShare: 'Copier pour partager',
    playOn: (words) => `Continuer · encore ${words}`,
  },

  questions: {
    reveal: {
      heading: 'Voir la solution ?',
      text: 'Votre entraînement prend fin, et tous les mots manqués s’affichent.',
      yes: 'Oui, la voir',
      no: 'Continuer',
    },
    replace: {
      heading: 'Remplacer votre entraînement ?',
      text: 'Vous avez un entraînement en cours. En lancer un autre l’effacera.',
      yes: 'Le remplacer',
      no: 'Le garder',
    },
  },

  stats: {
    played: 'Défis joués',
    streak: 'Série',
    bestStreak: 'Meilleure série',
    wins: 'Victoires',
    themes: 'Thèmes élucidés',
    keystones: 'Mots-clés',
    points: 'Points',
    bestScore: 'Meilleur score',
    honours: 'Distinctions',
    recent: 'Derniers scores',
    ranks: 'Niveaux atteints',
  },
};
