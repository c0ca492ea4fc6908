import { buttons, text } from '../src/chat/card.ts';
import { command, toYou } from '../src/chat/command.ts';
import { withToday } from '../src/chat/today.ts';
import { button, myWordsButton } from '../src/chat/views/buttons.ts';

const BARS = '▁▂▃▄▅▆▇█';

export const stats = command({
  name: 'stats',
  about: (say) => say.stats.about,
  options: {},

  run: withToday(async ({ sessions, seat, say }, puzzle) => {
    const { played, wins, keystones, streak, bestStreak, longest, recentScores } = await sessions.stats(seat);
    const recap = puzzle.number > 1 && button(say.stats.lastPuzzle, 'recap');
    if (played === 0) return toYou(text(say.stats.none), buttons(myWordsButton(say), recap));

    return toYou(
      text(
        { strong: say.stats.heading },
        say.stats.totals(played, wins, keystones),
        say.stats.streak(streak, bestStreak),
        say.stats.longest(longest),
        say.stats.recent(sparkline(recentScores), recentScores),
      ),
      buttons(myWordsButton(say), recap, button(say.stats.shareToday, 'share')),
    );
  }),
});

function sparkline(scores: number[]): string {
  const best = Math.max(...scores);
  return scores.map((points) => BARS[Math.ceil((BARS.length * points) / best) - 1]).join('');
}
