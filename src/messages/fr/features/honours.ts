// An honour is a « distinction ». The page's bundle includes this file.

import type { Honour, WeekInReview } from '../../../sessions/features/honours/rules.ts';
import type { PlayMessages } from '../../index.ts';
import { allOf, count, nameOf, namesAndMore } from '../phrases.ts';

function line({ kind, name, word, figure }: Honour): string {
  const who = nameOf(name);
  switch (kind) {
    case 'streak':
      return `🎖️ ${who} a joué ${count(figure, 'défi')} d’affilée.`;
    case 'return':
      return `👋 Bon retour parmi nous, ${who} !`;
    case 'first':
      return `🌱 ${who} a joué pour la première fois.`;
    case 'best':
      return `📈 ${who} a battu son record : ${count(figure, 'point')}.`;
    case 'only':
      return `🔎 Personne n’a trouvé ${word}, sauf ${who}.`;
    case 'theme':
      return `💡 ${who} a élucidé le thème en premier.`;
    case 'keystone':
      return `🗝️ ${who} a trouvé le mot-clé en premier.`;
    case 'word':
      return `👀 ${who} et ${count(figure - 1, 'autre')} ont trouvé ${word}.`;
  }
}

function week({ regulars, rarest, goals, puzzles }: WeekInReview): string {
  const by = rarest && (rarest.names.length > 0 ? allOf(rarest.names.map(nameOf)) : count(rarest.finders, 'personne'));
  const have = regulars.names.length + regulars.more > 1 ? 'ont' : 'a';
  const sentences = [
    regulars.names.length > 0 && `${namesAndMore(regulars)} ${have} joué tous les défis.`,
    rarest && `Mot le plus rare : ${rarest.word}, par ${by}.`,
    puzzles > 0 && `Objectifs communs : ${goals} sur ${puzzles}.`,
  ];
  return `📅 Semaine dernière · ${sentences.filter(Boolean).join(' ')}`;
}

export const honours: PlayMessages['honours'] = { line, week };
