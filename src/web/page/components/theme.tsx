// The theme's title and the player's progress on it, with a host's title and clue. They stay above the board.
import type { ThemeProgress } from '../../../rules/theme.ts';
import type { PlayerView } from '../../../rules/views.ts';
import { hasFinish } from '../finish.ts';
import { say } from '../say.ts';
import { update } from '../state.ts';

export function Theme({ view }: { view: PlayerView }) {
  const { theme, clue, language } = view;
  // A host's own theme takes the host's title, which is then shown only once.
  const hostsTitle = view.title !== theme?.title && view.title;
  if (!theme && !hostsTitle && !clue) return null;
  return (
    <div class={theme?.isSolved ? 'theme solved' : 'theme'}>
      {theme && (
        <div class="riddle">
          <h2 lang={theme.title === null ? undefined : language}>{say.theme.title(theme.title)}</h2>
          <ThemeTally key={view.targets.length} view={view} theme={theme} />
          {hasFinish(view) && (
            <button type="button" aria-label={say.page.finish.open} onClick={() => update({ dialog: 'finish' })} />
          )}
        </div>
      )}
      {(hostsTitle || clue) && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a long clue scrolls, so the keyboard must reach it
        <p class="from-host" tabIndex={0}>
          {hostsTitle && <strong>{hostsTitle}</strong>} {clue && say.puzzle.clue(clue)}
        </p>
      )}
    </div>
  );
}

function ThemeTally({ view: { keystone, targets, settled }, theme }: { view: PlayerView; theme: ThemeProgress }) {
  const words = say.page.theme;
  if (theme.isSolved) return <p class="theme-tally keystone">{say.theme.progress(theme)}</p>;
  const isKeystoneFound = targets.some((word) => word === keystone?.word);
  const keystoneState = isKeystoneFound ? 'found' : settled ? 'missed' : 'toFind';
  return (
    <p class="theme-tally">
      {theme.words > 0 && <span class="on-theme">{words.found(theme.found.length, theme.words)}</span>}{' '}
      {keystone && (
        <span class={isKeystoneFound ? 'keystone' : 'keystone unfound'}>{words.keystone[keystoneState]}</span>
      )}
    </p>
  );
}
