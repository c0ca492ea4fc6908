import type { PlayerView, RecapView } from '../../../../rules/views.ts';
import { say } from '../../say.ts';
import { markOf } from '../../theme-words.ts';

/** Tells screen readers what the diamond or the star beside a word means. */
export function MarkLabel({ view, word }: { view: PlayerView | RecapView; word: string }) {
  const mark = markOf(view, word);
  if (!mark) return null;
  return (
    <span class="unseen" lang={say.language}>
      , {mark === 'keystone' ? say.page.words.keystone : say.page.theme.word}
    </span>
  );
}
