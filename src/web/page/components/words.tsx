import { languageLine, spelledIn } from '../../../chat/views/lines.ts';
import { KINDS } from '../../../rules/kinds.ts';
import type { PlayerView } from '../../../rules/views.ts';
import type { Today } from '../../calls.ts';
import { showWord, takeHint } from '../actions.ts';
import { rotated } from '../cells.ts';
import { useReply } from '../hooks/use-reply.ts';
import { hintMark, hintPattern, hintSentences } from '../notices.ts';
import { get } from '../requests.ts';
import { plainText, say, textOf } from '../say.ts';
import { state } from '../state.ts';
import { markOf } from '../theme-words.ts';
import { Button } from './button.tsx';
import { MarkLabel } from './mark-label.tsx';
import { TeamGoal } from './scores/scores.tsx';
import { TeamChooser } from './scores/teams.tsx';

export function Words({ today }: { today: Today }) {
  const { view, puzzleId } = today;
  const { targets, bonus, missingLengths, missed = [], keystone, hint, bonusWordsToHint } = view;
  const { words } = say.page;
  const finders = KINDS[view.kind].postShows === 'team' ? (keystone?.finders ?? 0) : 0;
  const names = useReply(() => (finders > 0 ? get('keystone', {}) : undefined), [puzzleId, finders])?.finders;
  const inLanguage = languageLine(say, view);
  const lengths = [...new Set([...missingLengths, ...targets.map(({ length }) => length)])].sort((a, b) => a - b);

  return (
    <>
      {inLanguage && <p class="hint">{textOf(inLanguage)}</p>}
      <TeamChooser today={today} isOffer />
      <AboutTheme view={view} />
      {lengths.map((length) => {
        const found = targets.filter((word) => word.length === length);
        const left = missingLengths.filter((other) => other === length).length;
        const hasKeystone = keystone?.length === length;
        const note = hasKeystone && (found.length + left === 1 ? words.keystone : words.withKeystone);
        return (
          <section key={length} class="group">
            <h2>
              <span>{[words.length(length), note].filter(Boolean).join(' · ')}</span>{' '}
              <span>{view.settled && left > 0 ? words.missed(left) : words.left(left)}</span>
            </h2>
            {hasKeystone && finders > 0 && names && <p class="finders">{words.keystoneFoundBy(names)}</p>}
            {hint?.length === length && <CurrentHint view={view} />}
            <Finds view={view} words={[...found, ...missed.filter((word) => word.length === length)]} />
          </section>
        );
      })}
      <section class="group">
        <h2>
          <span>{words.bonus}</span> <span>{words.scoring(bonus.length)}</span>
        </h2>
        {bonusWordsToHint && missingLengths.length > 0 && !view.settled && (
          <p class="note">{words.toHint(bonusWordsToHint)}</p>
        )}
        <Finds view={view} words={bonus} />
      </section>
      <TeamGoal view={view} />
    </>
  );
}

/** Explains the theme until the player finds a theme word, and gives its link and words once it is solved or over. */
function AboutTheme({ view }: { view: PlayerView }) {
  const { theme, keystone } = view;
  if (!theme) return null;
  const { found, missed, isSolved } = theme;
  if (!isSolved && !missed)
    return found.length === 0 && theme.title ? <p class="about-theme">{say.theme.rule}</p> : null;
  const words = [...found, ...(missed ?? [])].sort();
  if (keystone?.word) words.push(keystone.word);
  const spelled = words.map((word) => spelledIn(view, word));
  return <p class="about-theme">{plainText(say.theme.revealed({ ...theme, words: spelled }))}</p>;
}

function Finds({ view, words }: { view: PlayerView; words: string[] }) {
  const { language, missed } = view;
  if (words.length === 0) return null;
  return (
    <ul class="finds">
      {words.map((word) => (
        <li key={word}>
          <button
            type="button"
            class={`${markOf(view, word) ?? ''} ${missed?.includes(word) ? 'missed' : ''}`}
            onClick={() => showWord(view, word)}
          >
            <span lang={language}>{spelledIn(view, word)}</span>
            <MarkLabel view={view} word={word} />
            {missed?.includes(word) && <span class="unseen">, {say.page.words.wasMissed}</span>}
          </button>
        </li>
      ))}
    </ul>
  );
}

function CurrentHint({ view: { hint, hintsLeft, missingLengths, rows, language } }: { view: PlayerView }) {
  if (!hint) return null;
  return (
    <div class="hint">
      <p>
        <strong class={hintMark(hint)} lang={language}>
          {hintPattern(hint)}
        </strong>{' '}
        {hintSentences(hint, rotated(rows, state.rotations)).join(' ')}
      </p>
      {hintsLeft !== 0 && missingLengths.length > 1 && (
        <Button label={say.hint.another} onClick={() => takeHint(true)} />
      )}
    </div>
  );
}
