// A list of words, and the card that shows a chosen word's trail and meaning without moving the list.
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { spelledIn } from '../../../../chat/views/lines.ts';
import { findPath } from '../../../../engine/search/search.ts';
import type { PlayerView, RecapView } from '../../../../rules/views.ts';
import { useReply } from '../../hooks/use-reply.ts';
import { splitHeadline } from '../../notices.ts';
import { post } from '../../requests.ts';
import { say, textOf } from '../../say.ts';
import { markOf, themeMarkOf } from '../../theme-words.ts';
import { SmallBoard } from '../board/small-board.tsx';
import { Button } from '../parts/button.tsx';
import { LookUp } from '../parts/look-up.tsx';
import { MarkLabel } from '../parts/mark-label.tsx';
import { Pending } from '../parts/pending.tsx';
import { Prose } from '../parts/prose.tsx';

interface ListProps {
  view: PlayerView | RecapView;
  words: string[];
  /** The words to draw with dashed edges. */
  missed?: string[];
  chosen?: string;
  onChoose(word: string): void;
}

export function WordList({ view, words, missed = [], chosen, onChoose }: ListProps) {
  if (words.length === 0) return null;
  return (
    <ul class="finds">
      {words.map((word) => (
        <li key={word}>
          <button
            type="button"
            class={`${markOf(view, word) ?? ''} ${missed.includes(word) ? 'missed' : ''}`}
            data-word={word}
            aria-pressed={word === chosen}
            onClick={() => onChoose(word)}
          >
            <span lang={view.language} translate={false}>
              {spelledIn(view, word)}
            </span>
            <MarkLabel view={view} word={word} />
            {missed.includes(word) && <span class="unseen">, {say.page.words.wasMissed}</span>}
          </button>
        </li>
      ))}
    </ul>
  );
}

interface CardProps {
  view: PlayerView | RecapView;
  /** The board's rows, as the player has rotated them. */
  rows: string[];
  word: string;
  note?: string | false;
  onClose(): void;
}

export function WordCard({ view, rows, word, note, onClose }: CardProps) {
  const { language, theme } = view;
  const spelled = spelledIn(view, word);
  const request = useReply(() => post('meaning', { word: spelled, language, theme: theme?.title }), spelled);
  const { base, meaning } = request.reply ?? {};
  const definition = meaning && splitHeadline(spelled, textOf(say.define.meaning(spelled, { base, meaning }))).text;

  // The card stands at the bottom of the tab, or at the top if it would hide the chosen word there. Scrolling
  // moves it down again, so that the first words can be reached.
  const card = useRef<HTMLDivElement>(null);
  const [isAtTop, setAtTop] = useState(false);
  useLayoutEffect(() => {
    const tab = card.current?.closest('[role=tabpanel]');
    const chosen = tab?.querySelector('.finds [aria-pressed=true]')?.getBoundingClientRect();
    if (!card.current || !tab || !chosen) return;
    setAtTop(chosen.bottom > tab.getBoundingClientRect().bottom - card.current.offsetHeight);
    const { scrollTop } = tab;
    const moveDown = () => tab.scrollTop !== scrollTop && setAtTop(false);
    tab.addEventListener('scroll', moveDown);
    return () => tab.removeEventListener('scroll', moveDown);
  }, [word]);
  return (
    <div ref={card} class={isAtTop ? 'word-card at-top' : 'word-card'}>
      <SmallBoard
        rows={rows}
        trail={findPath(rows, word) ?? []}
        isOnTheme={themeMarkOf(view, word) !== undefined}
        label={say.page.past.trailOf(spelled, rows)}
      />
      <div aria-live="polite">
        <p key={`${word} ${definition}`}>
          <strong class={markOf(view, word)} lang={language} translate={false}>
            {spelled}
          </strong>{' '}
          <Prose text={definition} />
          {request.reply && !meaning && (
            <>
              {say.page.words.noMeaning} <LookUp word={spelled} language={language} />
            </>
          )}{' '}
          {note && <small>{note}</small>}
        </p>
        <Pending request={request} />
      </div>
      <Button label={say.page.words.closeCard} icon="close" look="bare" onClick={onClose} />
    </div>
  );
}
