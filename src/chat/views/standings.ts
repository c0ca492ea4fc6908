import type { Standing } from '../../game/standings.ts';
import type { Line } from '../card.ts';
import { count, nameOf, ordinal } from './phrases.ts';

/** At most `most` lines, and then the reader's own if it is not among them. A tie is never cut without saying so. */
export function standingLines(all: Standing[], most: number, reader?: number): Line[] {
  const cut = all[most];
  const cutsTie = cut !== undefined && cut.place === all[most - 1]?.place;
  const shown = all.slice(0, cutsTie ? most - 1 : most);
  const line = ({ place, name, points, playerId }: Standing): Line => {
    const words = `${ordinal(place)} ${nameOf(name)}${playerId === reader ? ' (you)' : ''} · ${count(points, 'point')}`;
    return [playerId === reader ? { strong: words } : words];
  };
  const rest = all.slice(shown.length);
  return [
    ...shown.map(line),
    ...(cutsTie
      ? [[`and ${rest.filter(({ place }) => place === cut.place).length} more with ${count(cut.points, 'point')}`]]
      : []),
    ...rest.filter(({ playerId }) => playerId === reader).map(line),
  ];
}
