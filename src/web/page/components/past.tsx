// The Past tab: buttons that start a practice, and the recaps of closed dailies.

import { useState } from 'preact/hooks';
import {
  dotted,
  languageLine,
  recapGroups,
  spelledIn,
  teamResultLine,
  teamStreakLine,
  themeResultLines,
} from '../../../chat/views/lines.ts';
import { findPath } from '../../../engine/search/search.ts';
import type { RecapView } from '../../../rules/views.ts';
import type { Honour } from '../../../sessions/features/honours/rules.ts';
import type { Today } from '../../calls.ts';
import { useReply } from '../hooks/use-reply.ts';
import { get, post } from '../requests.ts';
import { plainText, say, textOf } from '../say.ts';
import { state } from '../state.ts';
import { practise } from '../switching.ts';
import { markOf, themeMarkOf } from '../theme-words.ts';
import { Button } from './button.tsx';
import { LookUp } from './look-up.tsx';
import { MarkLabel } from './mark-label.tsx';
import { SmallBoard } from './small-board.tsx';

export function Past({ today: { dailyNumber, puzzleId } }: { today: Today }) {
  const { past } = say.page;
  const lastClosed = dailyNumber - 1;
  const [chosen, choose] = useState<number>();
  const number = chosen ?? lastClosed;
  const isUp = state.connection === 'up';
  const request = () => get('past', number > 0 ? { number } : {});
  const { recap, honours = [], practiceId } = useReply(request, [number, puzzleId, isUp]) ?? {};

  return (
    <div class="past">
      <h2>{say.practice.start}</h2>
      <p class="note">{practiceId ? past.replaces : past.countsForNothing}</p>
      <div class="choices">
        {practiceId && practiceId !== puzzleId && <Button label={past.carryOn} onClick={() => practise()} />}
        {([4, 5, 6] as const).map((size) => (
          <Button key={size} label={past.newBoard(size)} onClick={() => practise({ size })} />
        ))}
      </div>

      <h2>{past.heading}</h2>
      {lastClosed === 0 && <p class="note">{say.recap.none}</p>}
      {lastClosed > 1 && (
        <div class="choices">
          <Button label={say.past.previous} disabled={number === 1} onClick={() => choose(number - 1)} />
          <select
            aria-label={past.which}
            value={number}
            onChange={({ currentTarget }) => choose(Number(currentTarget.value))}
          >
            {Array.from({ length: lastClosed }, (_, index) => (
              <option key={lastClosed - index}>{lastClosed - index}</option>
            ))}
          </select>
          <Button label={say.past.next} disabled={number === lastClosed} onClick={() => choose(number + 1)} />
        </div>
      )}
      {recap?.number === number && <Recap key={number} recap={recap} honours={honours} />}
      {lastClosed > 0 && recap?.number !== number && <p class="note">{isUp ? '…' : say.page.offline.notNow}</p>}
    </div>
  );
}

function Recap({ recap, honours }: { recap: RecapView; honours: Honour[] }) {
  const { number, day, rows, language, keystone, players, team, you, found, missed } = recap;
  const [word, setWord] = useState(keystone?.word ?? [...missed, ...found][0]?.word ?? '');
  const spelled = spelledIn(recap, word);
  const request = () =>
    post('meaning', { word: spelled, language, theme: recap.theme?.title }).then((result) => ({ ...result, word }));
  const reply = useReply<{ word: string; meaning?: string }>(request, [word]);
  const inLanguage = languageLine(say, recap);
  const themeLines = themeResultLines(say, recap, players).flatMap((line) => (line ? plainText(line) : []));
  const news = [teamStreakLine(say, recap.teamStreak), ...honours.map(say.honours.line)].flatMap((line) =>
    line ? plainText(line) : [],
  );
  const finders = [...found, ...missed].find((entry) => entry.word === word)?.finders ?? 0;
  const wordList = ({ heading, words }: { heading: string; words: typeof found }) => (
    <section key={heading} class="group">
      <h2>{heading}</h2>
      <ul class="finds" lang={language}>
        {words.map((entry) => (
          <li key={entry.word}>
            <button
              type="button"
              class={markOf(recap, entry.word)}
              aria-pressed={entry.word === word}
              onClick={() => setWord(entry.word)}
            >
              {spelledIn(recap, entry.word)}
              <MarkLabel view={recap} word={entry.word} />
            </button>
          </li>
        ))}
      </ul>
    </section>
  );

  return (
    <>
      <p>
        <strong>{textOf(say.recap.heading(number, day))}</strong>
      </p>
      <p class="note">
        {you && `${dotted(say.progress.points(you.points), say.recap.place(you.place, players))}. `}
        {teamResultLine(say, players, team)}
      </p>
      {news.map((line) => (
        <p key={line} class="note">
          {line}
        </p>
      ))}
      {themeLines.length > 0 && <p class="about-theme">{themeLines.join(' ')}</p>}
      {inLanguage && <p class="note">{textOf(inLanguage)}</p>}
      {missed.length > 0 && (
        <div class="choices">
          <Button label={say.practice.ofPast} onClick={() => practise({ puzzle: number })} />
        </div>
      )}
      <div class="trails">
        <SmallBoard
          rows={rows}
          trail={findPath(rows, word) ?? []}
          isOnTheme={themeMarkOf(recap, word) !== undefined}
          label={say.page.past.trailOf(spelled, rows)}
        />
        <p aria-live="polite">
          <strong lang={language}>{spelled}</strong>{' '}
          {reply?.word === word &&
            (reply.meaning ? (
              <span lang={language}>{reply.meaning}</span>
            ) : (
              <LookUp word={spelled} language={language} />
            ))}{' '}
          {finders > 0 && <small>{say.page.past.foundBy(finders)}</small>}
        </p>
      </div>
      {recapGroups(say, recap).reverse().map(wordList)}
    </>
  );
}
