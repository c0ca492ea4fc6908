import { useEffect, useState } from 'preact/hooks';
import { findPath } from '../../../search/search.ts';
import { indexIn } from '../cells.ts';
import { prefersStillness } from '../motion.ts';
import { say } from '../say.ts';
import { Trail } from './trail.tsx';

const BEAT_MS = 550;
/** How long the whole word stays before it is traced again. */
const BEATS_AT_REST = 4;

/** A small board on which a word traces itself. */
export function Example() {
  const { rows, trace } = say.help.exampleBoard;
  const isStill = prefersStillness();
  const [beat, setBeat] = useState(1);
  useEffect(() => {
    const timer = setInterval(() => setBeat((last) => (last + 1) % (trace.length + BEATS_AT_REST)), BEAT_MS);
    return () => clearInterval(timer);
  }, []);

  const trail = (findPath(rows, trace) ?? []).slice(0, isStill ? undefined : beat);
  const size = { '--columns': rows[0]?.length };
  return (
    <div class="example" role="img" aria-label={say.page.help.example} style={size}>
      <p class="word">{trace.slice(0, trail.length)}</p>
      <div class="board">
        {rows.map((letters, row) => (
          <div key={row} class="row">
            {[...letters].map((letter, column) => (
              <div key={column} class={indexIn(trail, [row, column]) >= 0 ? 'tile lit' : 'tile'}>
                <span class="letter">{letter}</span>
              </div>
            ))}
          </div>
        ))}
        <Trail rows={rows} cells={trail} />
      </div>
    </div>
  );
}
