import type { Today } from '../../calls.ts';
import { say } from '../say.ts';
import { state, update } from '../state.ts';
import { Help } from './help.tsx';
import { Past } from './past.tsx';
import { Scores } from './scores/scores.tsx';
import { Words } from './words.tsx';

const CONTENTS = { words: Words, scores: Scores, past: Past, help: Help };
const TABS = Object.keys(CONTENTS) as (keyof typeof CONTENTS)[];

const STEPS: Record<string, number> = { ArrowLeft: TABS.length - 1, ArrowRight: 1 };

export function Panel({ today }: { today: Today }) {
  const openTab = state.tab;
  const Content = CONTENTS[openTab];

  function onKeyDown({ key }: KeyboardEvent) {
    const name = TABS[(TABS.indexOf(openTab) + (STEPS[key] ?? 0)) % TABS.length];
    if (name === openTab) return;
    update({ tab: name });
    document.getElementById(`tab-${name}`)?.focus();
  }

  return (
    <section class="panel" aria-label={say.page.tabs.label}>
      <div role="tablist" onKeyDown={onKeyDown}>
        {TABS.map((name) => (
          <button
            key={name}
            id={`tab-${name}`}
            type="button"
            role="tab"
            aria-selected={name === openTab}
            tabIndex={name === openTab ? 0 : -1}
            onClick={({ currentTarget }) => {
              update({ tab: name });
              currentTarget.scrollIntoView({ block: 'nearest' });
            }}
          >
            {say.page.tabs[name]}
          </button>
        ))}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <div key={openTab} role="tabpanel" aria-labelledby={`tab-${openTab}`} tabIndex={0}>
        <Content today={today} />
      </div>
    </section>
  );
}
