// The area above the board: the word being entered, and then its verdict or another notice.

import { useMemo } from 'preact/hooks';
import type { PlayerView } from '../../../rules/views.ts';
import { suggest } from '../actions.ts';
import { say } from '../say.ts';
import { type Notice, state } from '../state.ts';
import { LookUp } from './look-up.tsx';

/** A notice with more characters than this does not fit under a full-size headline. */
const LONG_TEXT = 72;

export function Message({ view }: { view: PlayerView }) {
  const { word, trail } = state.draft;
  const notice = state.notice ?? unsentNotice();
  // A new key for each notice restarts its animation, and makes screen readers read it even if its text repeats.
  const key = useMemo(() => ({}), [state.notice]);
  const pending = notice ? undefined : state.unsent.at(-1)?.word;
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
      <div role="status">{notice && <NoticeText key={key} notice={notice} isBelowDraft={word !== ''} />}</div>
    </div>
  );
}

function NoticeText({ notice, isBelowDraft }: { notice: Notice; isBelowDraft: boolean }) {
  const { tone, headline, language, text, hasLookUp, milestoneText, themeMark, solved, suggestion } = notice;
  const isLong = `${text ?? ''}${milestoneText ?? ''}`.length > LONG_TEXT;
  return (
    <p class={`notice ${tone} ${isBelowDraft ? 'aside' : isLong ? 'long' : ''}`}>
      {headline && (
        <strong
          class={`word ${themeMark ?? ''}`}
          lang={language}
          style={{ '--letters': headline.length + (themeMark ? 1 : 0) }}
        >
          {headline}
        </strong>
      )}{' '}
      {text} {milestoneText && <b class="news">{milestoneText}</b>}
      {solved?.link && (
        <span class="unseen">
          {' '}
          {say.page.theme.link} {solved.link}.
        </span>
      )}
      {suggestion && !isBelowDraft && (
        <button type="button" class="suggest" onClick={() => suggest(suggestion)}>
          {say.page.words.suggest}
        </button>
      )}
      {hasLookUp && headline && language && <LookUp word={headline} language={language} />}
    </p>
  );
}

function unsentNotice(): Notice | undefined {
  const { offline } = say.page;
  const words = state.unsent.map(({ word }) => word);
  if (!state.heldBy || words.length === 0) return undefined;
  const text = state.heldBy === 'limit' ? offline.untilAllowed(words) : offline.untilBack(words);
  return { tone: 'plain', headline: offline.waiting(words.length), text };
}

function idleText({ points, missingLengths, settled }: PlayerView): string {
  if (missingLengths.length === 0) return say.puzzle.allFound;
  return points === 0 && !settled ? say.page.board.invitation : '';
}
