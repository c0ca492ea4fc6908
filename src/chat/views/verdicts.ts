import { clip, quote, SHORTEST_WORD } from '../../game/reading.ts';
import { SCORING_BONUS_WORDS } from '../../game/scoring.ts';
import type { Verdict } from '../../game/verdicts.ts';
import type { Cell } from '../../search/grid.ts';
import type { Line } from '../card.ts';

const LONGEST_ECHO = 20;

/** One line a word, each clear without its emoji. */
export function verdictLines(verdicts: Verdict[], rows: string[]): Line[] {
  const firstDiagonal = verdicts.find(({ kind }) => kind === 'diagonal');
  return verdicts.map((verdict) => {
    const line = verdictLine(verdict, rows);
    return verdict === firstDiagonal ? [...line, ' Go up, down, left or right.'] : line;
  });
}

function verdictLine(verdict: Verdict, rows: string[]): Line {
  const word = clip(verdict.word, LONGEST_ECHO);
  const tile = ([row, column]: Cell) => `the ${rows[row]?.[column]} in row ${row + 1}`;
  switch (verdict.kind) {
    case 'target':
      return ['✅ ', { strong: word }, ` +${verdict.points}`];
    case 'keystone':
      return ['🗝️ ', { strong: word }, ` +${verdict.points}: the keystone, for double points!`];
    case 'bonus':
      return verdict.points > 0
        ? ['✨ ', { strong: word }, ` +${verdict.points}: a bonus word`]
        : ['✨ ', { strong: word }, `: a bonus word, but only your first ${SCORING_BONUS_WORDS} score`];
    case 'repeat':
      return [`↩️ ${word}: already found`];
    case 'blocked':
      return ["❌ That one is not in this game's word list."];
    case 'not-letters':
      return [`❌ ${quote(word)}: use only the letters A to Z.`];
    case 'too-short':
      return [`❌ ${word} is too short: words have ${SHORTEST_WORD} letters or more.`];
    case 'missing-letter':
      return [`❌ ${word}: there is no ${verdict.letter} on the board.`];
    case 'reused-tile':
      return [`❌ ${word} would use the same ${verdict.letter} tile twice.`];
    case 'diagonal':
      return [`❌ ${word} needs a diagonal, from ${tile(verdict.from)} to ${tile(verdict.to)}.`];
    case 'no-trail':
      return [
        `❌ ${word}: the trail only gets as far as ${clip(verdict.word.slice(0, verdict.reached), LONGEST_ECHO)}.`,
      ];
    case 'unlisted':
      return [`❌ ${word} has a good trail, but is not in the word list.`];
  }
}
