// The page's bundle includes this file.

import type { Honour, WeekInReview } from '../../../sessions/features/honours/rules.ts';
import type { PlayMessages } from '../../index.ts';
import { agreeing, allOf, count, nameOf, namesAndMore } from '../phrases.ts';

function line({ kind, name, word, figure }: Honour): string {
  const who = nameOf(name);
  switch (kind) {
    case 'streak':
      return `🎖️ ${who} lleva ${figure} retos seguidos.`;
    case 'return':
      return `👋 ¡${who} está de vuelta!`;
    case 'first':
      return `🌱 ${who} jugó por primera vez.`;
    case 'best':
      return `📈 ${who} batió su récord: ${count(figure, 'punto')}.`;
    case 'only':
      return `🔎 Solo ${who} encontró ${word}.`;
    case 'theme':
      return `💡 ${who} resolvió el tema antes que nadie.`;
    case 'keystone':
      return `🗝️ ${who} halló la clave antes que nadie.`;
    case 'word':
      return `👀 ${who} y ${figure - 1} más hallaron ${word}.`;
  }
}

function week({ regulars, rarest, goals, puzzles }: WeekInReview): string {
  const by = rarest && (rarest.names.length > 0 ? allOf(rarest.names.map(nameOf)) : count(rarest.finders, 'persona'));
  const sentences = [
    regulars.names.length > 0 &&
      `${namesAndMore(regulars)} ${agreeing(regulars.names.length + regulars.more, 'jugó', 'jugaron')} todos los retos.`,
    rarest && `Hallazgo más raro: ${rarest.word}, de ${by}.`,
    puzzles > 0 && `Metas comunes: ${goals} de ${puzzles}.`,
  ];
  return `📅 Semana pasada: ${sentences.filter(Boolean).join(' ')}`;
}

export const honours: PlayMessages['honours'] = { line, week };
