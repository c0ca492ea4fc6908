// A closed daily's results and answers.

import { useEffect, useRef, useState } from 'preact/hooks';
import {
  dotted,
  languageLine,
  recapGroups,
  teamResultLine,
  teamStreakLine,
  themeResultLines,
} from '../../../../chat/views/lines.ts';
import type { GetCalls } from '../../../calls.ts';
import { useReply } from '../../hooks/use-reply.ts';
import { get } from '../../requests.ts';
import { plainText, say, textOf } from '../../say.ts';
import { Button } from '../parts/button.tsx';
import { Pending } from '../parts/pending.tsx';
import { Prose } from '../parts/prose.tsx';
import { WordCard, WordList } from './word-list.tsx';

export function Recap({ number, onBack }: { number: number; onBack(): void }) {
  const request = useReply(() => get('recap', { number }), number);
  const top = useRef<HTMLDivElement>(null);
  // The button that opened the recap is now hidden, so the keyboard's focus needs a new place.
  useEffect(() => top.current?.querySelector('button')?.focus({ preventScroll: true }), []);
  return (
    <>
      <div ref={top} class="way-back">
        <Button label={say.page.past.heading} icon="back" onClick={onBack} />
      </div>
      <Pending request={request} />
      {request.reply && <Answers {...request.reply} />}
    </>
  );
}

function Answers({ recap, honours }: GetCalls['recap']['answer']) {
  const { number, day, rows, players, team, you, found, missed, bonus } = recap;
  const [chosen, setChosen] = useState<string>();
  const inLanguage = languageLine(say, recap);
  const themeLines = themeResultLines(say, recap, players).flatMap((line) => (line ? plainText(line) : []));
  const news = [teamStreakLine(say, recap.teamStreak), ...honours.map(say.honours.line), inLanguage].flatMap((line) =>
    line ? plainText(line) : [],
  );
  const finders = [...found, ...missed].find(({ word }) => word === chosen)?.finders ?? 0;
  const groups = recapGroups(say, recap).map(({ heading, words }) => ({
    heading,
    words: words.map(({ word }) => word),
  }));
  groups.reverse();
  if (bonus.length > 0) groups.push({ heading: say.page.past.yourBonus, words: bonus });

  return (
    <>
      <div class="recap">
        <h2>{textOf(say.recap.heading(number, day))}</h2>
        <p class="note">
          {you && `${dotted(say.progress.points(you.points), say.recap.place(you.place, players))}. `}
          {teamResultLine(say, players, team)}
        </p>
        {news.map((line) => (
          <p key={line} class="note">
            <Prose text={line} />
          </p>
        ))}
        {themeLines.length > 0 && (
          <p class="about-theme">
            <Prose text={themeLines.join(' ')} />
          </p>
        )}
      </div>
      {groups.map(({ heading, words }) => (
        <section key={heading} class="group">
          <h2>{heading}</h2>
          <WordList view={recap} words={words} chosen={chosen} onChoose={setChosen} />
        </section>
      ))}
      {chosen && (
        <WordCard
          view={recap}
          rows={rows}
          word={chosen}
          note={finders > 0 && say.page.past.foundBy(finders)}
          onClose={() => setChosen(undefined)}
        />
      )}
    </>
  );
}
