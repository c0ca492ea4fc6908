import { useState } from 'preact/hooks';
import { languageLine, spelledIn } from '../../../../chat/views/lines.ts';
import { findPath } from '../../../../engine/search/search.ts';
import { KINDS } from '../../../../rules/kinds.ts';
import type { PlayerView } from '../../../../rules/views.ts';
import type { Today } from '../../../calls.ts';
import { useReply } from '../../hooks/use-reply.ts';
import { get } from '../../requests.ts';
import { plainText, say, textOf } from '../../say.ts';
import { state, update } from '../../state.ts';
import { themeMarkOf } from '../../theme-words.ts';
import { rotated } from '../../tracing/cells.ts';
import { Prose } from '../parts/prose.tsx';
import { TeamGoal } from '../parts/team-goal.tsx';
import { TeamChooser } from '../scores/teams.tsx';
import { WordCard, WordList } from './word-list.tsx';

export const Words = ({ today }: { today: Today }) => <WordsOfPuzzle key={today.puzzleId} today={today} />;

function WordsOfPuzzle({ today }: { today: Today }) {
  const { view } = today;
  const { rows, language, targets, bonus, missingLengths, missed = [], keystone, bonusWordsToHint } = view;
  const { words } = say.page;
  const [chosen, setChosen] = useState<string>();
  const finders = KINDS[view.kind].postShows === 'team' ? (keystone?.finders ?? 0) : 0;
  const names = useReply(() => (finders > 0 ? get('keystone', {}) : undefined), finders).latest?.finders;
  const inLanguage = languageLine(say, view);
  const lengths = [...new Set([...missingLengths, ...targets.map(({ length }) => length)])].sort((a, b) => a - b);

  /** The trail also lights up on the board, which a wide screen shows beside the list. */
  function choose(word: string) {
    const trail = findPath(rows, word) ?? [];
    setChosen(word);
    update({
      notice: { tone: 'plain', headline: spelledIn(view, word), language, trail, themeMark: themeMarkOf(view, word) },
    });
  }
  const listOf = (shown: string[]) => (
    <WordList view={view} words={shown} missed={missed} chosen={chosen} onChoose={choose} />
  );

  return (
    <>
      {inLanguage && <p class="about-theme">{textOf(inLanguage)}</p>}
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
              <span key={left}>{view.settled && left > 0 ? words.missed(left) : words.left(left)}</span>
            </h2>
            {hasKeystone && finders > 0 && names && <p class="finders">{words.keystoneFoundBy(names)}</p>}
            {listOf([...found, ...missed.filter((word) => word.length === length)])}
          </section>
        );
      })}
      <section class="group">
        <h2>
          <span>{words.bonus}</span> <span key={bonus.length}>{words.scoring(bonus.length)}</span>
        </h2>
        {bonusWordsToHint && missingLengths.length > 0 && !view.settled && (
          <p class="note">{words.toHint(bonusWordsToHint)}</p>
        )}
        {listOf(bonus)}
      </section>
      <TeamGoal view={view} />
      {chosen && (
        <WordCard
          view={view}
          rows={rotated(rows, state.rotations).rows}
          word={chosen}
          onClose={() => setChosen(undefined)}
        />
      )}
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
  return (
    <p class="about-theme">
      <Prose text={plainText(say.theme.revealed({ ...theme, words: spelled }))} />
    </p>
  );
}
