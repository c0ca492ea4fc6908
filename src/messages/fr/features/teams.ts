// The page's bundle includes this file.

import { LONGEST_TEAM_NAME, type NamesFault, SCORES_COUNTED, TEAMS } from '../../../sessions/features/teams/rules.ts';
import type { PlayMessages } from '../../index.ts';
import { allOf, anyOf, commandLine, count, nameOf, quote } from '../phrases.ts';

/** Names a team after the noun, so that no word has to agree with a host's name for it. */
const theTeam = (name: string) => `l’équipe « ${name} »`;

function whatIsWrong(fault: NamesFault): string {
  switch (fault.kind) {
    case 'too-few':
      return `Indiquez au moins ${TEAMS.fewest} équipes séparées par des virgules, comme Paris, Montréal. Pour ne plus avoir d’équipes, indiquez « aucune ».`;
    case 'too-many':
      return `Un canal peut avoir jusqu’à ${TEAMS.most} équipes.`;
    case 'too-long':
      return `${quote(fault.name)} est trop long : un nom d’équipe ne doit pas dépasser ${LONGEST_TEAM_NAME} caractères.`;
    case 'doubled':
      return `${quote(fault.name)} apparaît deux fois dans la liste.`;
    case 'no-letters':
      return `${quote(fault.name)} ne contient que de la ponctuation et ne peut donc pas être un nom d’équipe.`;
    case 'one-or-two':
      return `${quote(fault.name)} peut désigner une équipe ou deux. Séparez deux équipes par une virgule, ou mettez un seul nom entre guillemets.`;
    case 'mention':
      return 'Écrivez les noms des équipes en toutes lettres, sans @ ni #.';
    case 'giveaway':
      return 'L’un de ces noms dévoile un mot d’un défi en cours ou d’un défi personnalisé en attente.';
  }
}

export const teams: PlayMessages['teams'] = {
  about: {
    summary: 'Rejoindre une équipe ou voir le classement des équipes',
    name: 'L’équipe à rejoindre, ou « aucune »',
  },
  none: [
    'Ce canal n’a pas d’équipes. Les organisateurs peuvent en créer : ',
    commandLine('setup teams:Paris, Montréal'),
  ],
  offer: 'Choisissez une équipe : vos points compteront aussi pour elle.',
  scoring: `À chaque défi, une équipe additionne ses ${SCORES_COUNTED} meilleurs scores, plus 1 point pour chaque autre membre qui a marqué.`,
  youPlayFor: (name) => `Vous jouez pour ${theTeam(name)}.`,
  already: (name) => `Vous jouez déjà pour ${theTeam(name)}.`,
  joined: (name) => `Vous jouez maintenant pour ${theTeam(name)}.`,
  left: 'Vous ne jouez pour aucune équipe.',
  fromNext: (held) =>
    `Ce choix prendra effet au prochain défi, car vous avez déjà marqué pour ${theTeam(held)} dans celui-ci.`,
  unknown: (typed, names) => `Aucune équipe ne s’appelle ${quote(typed)}. Les équipes sont ${allOf(names)}.`,
  several: (typed, names) => `${quote(typed)} peut désigner ${anyOf(names)}. Précisez le nom.`,
  yours: (name) => `${nameOf(name)} (votre équipe)`,
  otherPeriods: 'Autres périodes',

  setUp: (names) => [`Les équipes sont ${names.join(' · ')}. Pour en rejoindre une : `, commandLine('team'), '.'],
  ended:
    'Il n’y a plus d’équipes. Leur historique est conservé : une équipe recréée sous le même nom retrouve ses membres.',
  fault: (fault) => `${whatIsWrong(fault)} Rien n’a été modifié.`,

  scores: (scores) => `🏁 ${scores.map(({ name, points }) => `${name} ${points}`).join(' · ')}`,
  won: (names, points) =>
    names.length > 1
      ? `🏁 Égalité entre ${allOf(names)}, à ${count(points, 'point')}.`
      : `🏁 Victoire pour ${allOf(names)}, avec ${count(points, 'point')}.`,
};
