// The tabs. On a wide screen the open tab stands beside the board, and on a phone it opens as a sheet over the board.
import { useEffect } from 'preact/hooks';
import type { Today } from '../../../calls.ts';
import { openTab } from '../../actions.ts';
import { wideScreen } from '../../browser/device.ts';
import { closeSheet } from '../../browser/history.ts';
import { say } from '../../say.ts';
import { state, TABS } from '../../state.ts';
import { Button } from '../parts/button.tsx';
import { Icon } from '../parts/icon.tsx';
import { Scores } from '../scores/scores.tsx';
import { Help } from './help.tsx';
import { Past } from './past.tsx';
import { Stats } from './stats.tsx';
import { Words } from './words.tsx';

const CONTENTS = { words: Words, scores: Scores, stats: Stats, past: Past, help: Help };

const STEPS: Record<string, number> = { ArrowLeft: TABS.length - 1, ArrowRight: 1 };

export function Panel({ today }: { today: Today }) {
  const { tab, isSheetOpen } = state;
  const { tabs, tools } = say.page;
  const isShown = isSheetOpen || wideScreen.matches;
  const Content = CONTENTS[tab];

  function onTabKey({ key }: KeyboardEvent) {
    const name = TABS[(TABS.indexOf(tab) + (STEPS[key] ?? 0)) % TABS.length];
    if (!name || name === tab) return;
    openTab(name);
    document.getElementById(`tab-${name}`)?.focus();
  }

  useEffect(() => {
    const onKeyDown = ({ key, target }: KeyboardEvent) =>
      key === 'Escape' && !(target as Element).closest('dialog') && closeSheet();
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);

  return (
    <>
      {isSheetOpen && <div class="backdrop" aria-hidden="true" onClick={closeSheet} />}
      <section class={isSheetOpen ? 'panel sheet' : 'panel'} aria-label={tabs.label}>
        <div role="tablist" onKeyDown={onTabKey}>
          {TABS.map((name) => (
            <button
              key={name}
              id={`tab-${name}`}
              type="button"
              role="tab"
              aria-selected={isShown && name === tab}
              tabIndex={name === tab ? 0 : -1}
              onClick={() => openTab(name)}
            >
              <Icon name={name} />
              <span>{tabs[name]}</span>
            </button>
          ))}
        </div>
        {isSheetOpen && (
          <div class="sheet-top">
            <h2 key={tab}>{tabs[tab]}</h2>
            <Button label={tools.close} icon="close" look="bare" onClick={closeSheet} />
          </div>
        )}
        {isShown && (
          <div class="tab-frame">
            {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
            <div key={tab} role="tabpanel" aria-labelledby={`tab-${tab}`} tabIndex={0}>
              <Content today={today} />
            </div>
          </div>
        )}
      </section>
    </>
  );
}
