// The word as it grows, and then what came of it.
import { useMemo } from 'preact/hooks';
import type { PlayerView } from '../../../rules/views.ts';
import { say } from '../say.ts';
import { type Notice, state } from '../state.ts';
import { LookUp } from './look-up.tsx';

/** More than fits under a heading of full size. */
const LONG_TEXT = 72;

export function Message({ view }: { view: PlayerView }) {
  const { word, trail } = state.draft;
  const notice = state.notice ?? waitingNotice();
  // A new element for each notice starts its animation afresh, and has it read out even if it says the same.
  const key = useMemo(() => ({}), [state.notice]);
  const pending = notice ? undefined : state.waiting.at(-1)?.word;
  return (
    <div class="message">
      {word && (
        <p class="word" lang={view.language} style={{ '--letters': word.length }}>
          {word.slice(0, trail.length)}
          <s>{word.slice(trail.length)}</s>
        </p>
      )}
      {!word && pending && (
        <p class="word pending" lang={view.language} style={{ '--letters': pending.length }}>
          {pending}
        </p>
      )}
      {!word && !pending && !notice && <p class="idle">{idleText(view)}</p>}
      <div role="status">{notice && <Said key={key} notice={notice} isAside={word !== ''} />}</div>
    </div>
  );
}

function Said({ notice, isAside }: { notice: Notice; isAside: boolean }) {
  const { tone, head, language, text, hasLookUp, news } = notice;
  const isLong = `${text ?? ''}${news ?? ''}`.length > LONG_TEXT;
  return (
    <p class={`notice ${tone} ${isAside ? 'aside' : isLong ? 'long' : ''}`}>
      {head && (
        <strong class="word" lang={language} style={{ '--letters': head.length }}>
          {head}
        </strong>
      )}{' '}
      {text} {news && <b class="news">{news}</b>}
      {hasLookUp && head && language && <LookUp word={head} language={language} />}
    </p>
  );
}

function waitingNotice(): Notice | undefined {
  const { offline } = say.page;
  const words = state.waiting.map(({ word }) => word);
  if (!state.heldBy || words.length === 0) return undefined;
  const text = state.heldBy === 'limit' ? offline.untilAllowed(words) : offline.untilBack(words);
  return { tone: 'plain', head: offline.waiting(words.length), text };
}

function idleText({ points, missingLengths, settled }: PlayerView): string {
  if (missingLengths.length === 0) return say.puzzle.allFound;
  return points === 0 && !settled ? say.page.board.invitation : '';
}
