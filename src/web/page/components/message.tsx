// The area above the board: the word being entered, and then its verdict or another notice.

import { useMemo } from 'preact/hooks';
import { KINDS } from '../../../rules/kinds.ts';
import type { Today } from '../../calls.ts';
import { suggest } from '../actions.ts';
import { useTimeLeft } from '../hooks/use-time-left.ts';
import { say } from '../say.ts';
import { type Notice, setDraft, state } from '../state.ts';
import { NO_DRAFT } from '../tracing/draft.ts';
import { submitDraft } from '../unsent-words.ts';
import { Button } from './parts/button.tsx';
import { Spinner } from './parts/pending.tsx';
import { Prose } from './parts/prose.tsx';

/** A notice with more characters than this does not fit under a full-size headline. */
const LONG_TEXT = 72;

export function Message({ today }: { today: Today }) {
  const { view } = today;
  const { word } = state.draft;
  const isTimeUp =
    useTimeLeft(today, state.connection === 'down' ? view.closesAt : 0) <= 0 && state.connection === 'down';
  const notice = state.notice ?? unsentNotice(today, isTimeUp);
  // A new key for each notice restarts its animation, and makes screen readers read it even if its text repeats.
  const key = useMemo(() => ({}), [state.notice, notice?.headline, notice?.text]);
  const pending = notice ? undefined : state.unsent.at(-1)?.word;
  return (
    <div class="message">
      {word && <DraftWord language={view.language} />}
      {!word && pending && (
        <p class="word pending" lang={view.language} translate={false} style={{ '--letters': pending.length }}>
          {pending}
        </p>
      )}
      {!word && !pending && !notice && <p class="idle">{idleText(today)}</p>}
      {state.unsent.length > 0 && !state.heldBy && <Spinner key={state.unsent[0]?.id} />}
      <div role="status">{notice && <NoticeText key={key} notice={notice} isBelowDraft={word !== ''} />}</div>
    </div>
  );
}

/** A word that is tapped or typed has Clear and Enter beside it. A dragged word is sent by letting go. */
function DraftWord({ language }: { language: string }) {
  const { draft, isDragging } = state;
  const { word, trail } = draft;
  const { clear, enter } = say.page.board;
  return (
    <div class="draft">
      {!isDragging && <Button label={clear} icon="close" onClick={() => setDraft(NO_DRAFT)} />}
      <p class="word" lang={language} translate={false} style={{ '--letters': word.length }}>
        {word.slice(0, trail.length)}
        <s>{word.slice(trail.length)}</s>
      </p>
      {!isDragging && <Button label={enter} icon="check" look="primary" onClick={submitDraft} />}
    </div>
  );
}

function NoticeText({ notice, isBelowDraft }: { notice: Notice; isBelowDraft: boolean }) {
  const { tone, headline, language, text, milestoneText, themeMark, solved, suggestion, retry } = notice;
  const isLong = `${text ?? ''}${milestoneText ?? ''}`.length > LONG_TEXT;
  const letters = (headline?.length ?? 0) + (themeMark ? 1 : 0);
  return (
    <div class={`notice ${tone} ${isBelowDraft ? 'aside' : isLong ? 'long' : ''}`}>
      <p>
        {headline && (
          <strong
            class={`word ${themeMark ?? ''}`}
            lang={language}
            translate={!language}
            style={{ '--letters': letters }}
          >
            {headline}
          </strong>
        )}{' '}
        <Prose text={text} /> {milestoneText && <b class="news">{milestoneText}</b>}
        {solved?.link && (
          <span class="unseen">
            {' '}
            {say.page.theme.link} {solved.link}.
          </span>
        )}
      </p>
      {suggestion && !isBelowDraft && (
        <Button label={say.page.words.suggest} icon="new" rests="afterAppearing" onClick={() => suggest(suggestion)} />
      )}
      {retry && !isBelowDraft && (
        <Button label={say.page.offline.retry} icon="rotate" rests="afterAppearing" onClick={retry} />
      )}
    </div>
  );
}

/** Says what will become of the words that are waiting. It promises nothing once they can no longer score. */
function unsentNotice({ view }: Today, isTimeUp: boolean): Notice | undefined {
  const { offline, round } = say.page;
  const words = state.heldBy ? state.unsent.map(({ word }) => word) : [];
  if (isTimeUp && !view.settled)
    return { tone: 'refused', headline: round.over, text: words.length > 0 ? offline.tooLate(words) : undefined };
  if (words.length === 0) return undefined;
  const untilBack = KINDS[view.kind].isRace ? offline.ifBackInTime : offline.untilBack;
  const text = state.heldBy === 'limit' ? offline.untilAllowed(words) : untilBack(words);
  return { tone: 'plain', headline: offline.waiting(words.length), text };
}

function idleText({ view: { points, missingLengths, settled } }: Today): string {
  if (missingLengths.length === 0) return say.puzzle.allFound;
  return points === 0 && !settled ? say.page.board.invitation : '';
}
