// A round's clock, the button that joins it, and its scores.

import { useState } from 'preact/hooks';
import type { RoundView } from '../../../../rules/rounds.ts';
import type { PlayerView } from '../../../../rules/views.ts';
import type { Today } from '../../../calls.ts';
import { useReply } from '../../hooks/use-reply.ts';
import { useTimeLeft } from '../../hooks/use-time-left.ts';
import { get } from '../../requests.ts';
import { plainText, say, textOf } from '../../say.ts';
import { openBoard } from '../../switching.ts';
import { Button } from '../parts/button.tsx';
import { Pending } from '../parts/pending.tsx';
import { Prose } from '../parts/prose.tsx';
import { Table } from './table.tsx';

const NEARLY_OVER_MS = 15_000;

export function Clock({ today }: { today: Today }) {
  const left = useTimeLeft(today, today.view.closesAt);
  return (
    <p role="timer" translate={false} class={left > 0 && left < NEARLY_OVER_MS ? 'clock urgent' : 'clock'}>
      {left > 0 ? say.round.left(left) : say.page.round.over}
    </p>
  );
}

export function Offer({ today, round }: { today: Today; round: NonNullable<Today['offered']> }) {
  const left = useTimeLeft(today, round.closesAt);
  if (left <= 0) return null;
  return (
    <div class="offer">
      <Button label={say.page.round.join(left)} icon="round" look="primary" onClick={() => openBoard(round.id)} />
    </div>
  );
}

export function RoundScores({ round, view: { unranked } }: { round: RoundView; view: PlayerView }) {
  const { id, number, standings, result } = round;
  const [page, setPage] = useState(1);
  const laterPage = useReply(() => (page > 1 ? get('round', { puzzleId: id, page }) : undefined), page, [round]);
  const exclusion = unranked === 'excluded' ? unranked : undefined;
  const notes = result
    ? [
        standings.players > 1 && say.round.doubling,
        ...result.bestWords.map((best) => textOf(say.round.bestWord(best))),
        result.theme && plainText(say.theme.revealed(result.theme)),
        result.keystone && textOf(say.recap.keystone(result.keystone)),
        say.page.round.rematch,
      ]
    : [say.round.rule];
  return (
    <section class="round">
      <h2>{result ? say.round.results(number) : say.page.round.scores(number)}</h2>
      <Table
        standings={(page > 1 && laterPage.latest?.standings) || standings}
        isOver={result !== undefined}
        unranked={exclusion}
        onPage={setPage}
      />
      {page > 1 && <Pending request={laterPage} />}
      {notes.map(
        (note) =>
          note && (
            <p key={note} class="note">
              <Prose text={note} />
            </p>
          ),
      )}
    </section>
  );
}
