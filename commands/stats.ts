import { buttons, text } from '../src/chat/card.ts';
import { command, toYou } from '../src/chat/command.ts';
import { withPuzzle } from '../src/chat/playing.ts';
import { button, MY_WORDS } from '../src/chat/views/buttons.ts';
import { count, dotted } from '../src/chat/views/phrases.ts';
import { recentScores, totalsOf } from '../src/game/stats.ts';

const BARS = '▁▂▃▄▅▆▇█';

export const stats = command({
  name: 'stats',
  summary: 'Your streak, wins and recent scores',
  options: {},

  run: withPuzzle(async ({ game, seat, at }, puzzle) => {
    const { played, streak, bestStreak, wins, keystones, longest } = await totalsOf(game, seat, at);
    const recap = puzzle.number > 1 && button('Last puzzle', 'recap');
    if (played === 0) return toYou(text('No stats yet. Find a word to start your streak.'), buttons(MY_WORDS, recap));

    const scores = await recentScores(game, seat);
    const best = Math.max(...scores);
    const sparkline = scores.map((points) => BARS[Math.ceil((BARS.length * points) / best) - 1]).join('');
    return toYou(
      text(
        { strong: 'Your stats in this channel' },
        dotted(`${count(played, 'puzzle')} played`, count(wins, 'win'), count(keystones, 'keystone')),
        `Streak: ${streak} (best ${bestStreak})`,
        `Longest word: ${longest}`,
        `Recent scores: ${sparkline} ${scores.join(', ')}`,
      ),
      buttons(MY_WORDS, recap, button('Share today', 'share')),
    );
  }),
});
