import type { Today } from '../../calls.ts';
import { say } from '../say.ts';
import { state, update } from '../state.ts';
import { Help } from './help.tsx';
import { Past } from './past.tsx';
import { Scores } from './scores.tsx';
import { Words } from './words.tsx';

const TABS = [
  { name: 'words', Content: Words },
  { name: 'scores', Content: Scores },
  { name: 'past', Content: Past },
  { name: 'help', Content: Help },
] as const;

const STEPS: Record<string, number> = { ArrowLeft: TABS.length - 1, ArrowRight: 1 };

export function Panel({ today }: { today: Today }) {
  const open = TABS.findIndex(({ name }) => name === state.tab);
  const { name: openName, Content } = TABS[open] ?? TABS[0];

  function onKeyDown({ key }: KeyboardEvent) {
    const { name } = TABS[(open + (STEPS[key] ?? 0)) % TABS.length] ?? TABS[0];
    if (name === openName) return;
    update({ tab: name });
    document.getElementById(`tab-${name}`)?.focus();
  }

  return (
    <section class="panel" aria-label={say.page.tabs.label}>
      <div role="tablist" onKeyDown={onKeyDown}>
        {TABS.map(({ name }, index) => (
          <button
            key={name}
            id={`tab-${name}`}
            type="button"
            role="tab"
            aria-selected={index === open}
            tabIndex={index === open ? 0 : -1}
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
      <div key={openName} role="tabpanel" aria-labelledby={`tab-${openName}`} tabIndex={0}>
        <Content today={today} />
      </div>
    </section>
  );
}
