// The Past tab: practice, the last round, and the closed dailies. It shows no answer until the player asks for one.

import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { RoundView } from '../../../../rules/rounds.ts';
import type { GetCalls, PastDaily, Today } from '../../../calls.ts';
import { useReply } from '../../hooks/use-reply.ts';
import { get } from '../../requests.ts';
import { ownResultIn } from '../../rounds.ts';
import { say } from '../../say.ts';
import { openBoard, practise, showFinished } from '../../switching.ts';
import { Button } from '../parts/button.tsx';
import { Pending } from '../parts/pending.tsx';
import { RoundScores } from '../scores/round.tsx';
import { Recap } from './recap.tsx';

type SideBoards = GetCalls['side-boards']['answer'];

export function Past({ today }: { today: Today }) {
  const { dailyNumber, puzzleId, view, round } = today;
  const { past } = say.page;
  const [answersOf, setAnswersOf] = useState<number>();
  const sideBoards = useReply(() => get('side-boards', {}), 'side-boards', [puzzleId, view.settled, round?.id]);
  const { practice, round: lastRound } = sideBoards.reply ?? {};

  // The list stays drawn behind a recap, so that closing the recap returns to the same place.
  const list = useRef<HTMLDivElement>(null);
  const listScroll = useRef(0);
  useLayoutEffect(() => list.current?.parentElement?.scrollTo(0, answersOf ? 0 : listScroll.current), [answersOf]);
  function showAnswers(number: number) {
    listScroll.current = list.current?.parentElement?.scrollTop ?? 0;
    setAnswersOf(number);
  }

  return (
    <>
      {answersOf && <Recap number={answersOf} onBack={() => setAnswersOf(undefined)} />}
      <div ref={list} class="past" hidden={answersOf !== undefined}>
        <h2>{say.practice.start}</h2>
        <p class="note">{past.countsForNothing}</p>
        <Pending request={sideBoards} />
        {practice && <LastPractice practice={practice} />}
        <div class="choices">
          {([4, 5, 6] as const).map((size) => (
            <Button key={size} label={past.newBoard(size)} icon="new" onClick={() => practise({ size })} />
          ))}
        </div>
        {lastRound && (
          <details class="entry">
            <summary>
              <strong>{say.round.title(lastRound.number)}</strong> <span class="note">{placeIn(lastRound)}</span>
            </summary>
            <RoundScores key={lastRound.id} round={lastRound} view={view} />
            <Button label={say.practice.answers} icon="eye" onClick={() => showFinished(lastRound.id)} />
          </details>
        )}
        <h2>{past.heading}</h2>
        {dailyNumber > 1 ? (
          <Dailies key={dailyNumber} from={dailyNumber - 1} onAnswers={showAnswers} />
        ) : (
          <p class="note">{say.recap.none}</p>
        )}
      </div>
    </>
  );
}

function placeIn(round: RoundView): string {
  const own = ownResultIn(round);
  return own ? `${own.place} · ${say.progress.points(own.points)}` : say.page.past.notPlayed;
}

const LastPractice = ({ practice: { id, copyOf, settled } }: { practice: NonNullable<SideBoards['practice']> }) => (
  <div class="entry">
    <p>
      <strong>{say.page.past.lastPractice}</strong>{' '}
      <span class="note">{say.page.past.practising(copyOf, settled)}</span>
    </p>
    <div class="choices">
      {settled ? (
        <Button label={say.practice.answers} icon="eye" onClick={() => showFinished(id)} />
      ) : (
        <Button label={say.page.past.carryOn} icon="play" look="primary" onClick={() => openBoard(id)} />
      )}
    </div>
  </div>
);

/** One page of dailies, and a button that adds the next page. */
function Dailies({ from, onAnswers }: { from: number; onAnswers(number: number): void }) {
  const request = useReply(() => get('dailies', { from }), from);
  const [wantsMore, setWantsMore] = useState(false);
  const dailies = request.reply?.dailies ?? [];
  const next = (dailies.at(-1)?.number ?? 0) - 1;
  return (
    <>
      <Pending request={request} />
      {dailies.map((daily) => (
        <Daily key={daily.number} daily={daily} onAnswers={() => onAnswers(daily.number)} />
      ))}
      {next > 0 &&
        (wantsMore ? (
          <Dailies from={next} onAnswers={onAnswers} />
        ) : (
          <Button label={say.page.past.earlier} icon="past" onClick={() => setWantsMore(true)} />
        ))}
    </>
  );
}

function Daily({ daily: { number, day, title, points }, onAnswers }: { daily: PastDaily; onAnswers(): void }) {
  const { past } = say.page;
  const name = say.page.title(number);
  return (
    // biome-ignore lint/a11y/useSemanticElements: the group names its buttons, and is no form
    <div class="entry daily" role="group" aria-label={name}>
      <p>
        <strong>{title ? say.theme.title(title) : name}</strong>{' '}
        <span class="note">
          {[title && name, past.date(day), points > 0 ? say.progress.points(points) : past.notPlayed]
            .filter(Boolean)
            .join(' · ')}
        </span>
      </p>
      <div class="choices">
        <Button label={say.practice.ofPast} icon="play" look="primary" onClick={() => practise({ puzzle: number })} />
        <Button label={past.answers} icon="eye" onClick={onAnswers} />
      </div>
    </div>
  );
}
