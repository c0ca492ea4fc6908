import { LONGEST_WORD } from '../../../engine/words/languages.ts';
import type { Verdict } from '../../../rules/verdicts.ts';

/** The most suggestions that one player may have waiting in a channel. */
export const MOST_SUGGESTIONS = 10;
/** A suggestion that no host has answered is deleted after this many days. */
export const SUGGESTION_DAYS = 30;

export type SuggestionOutcome = 'suggested' | 'already' | 'full' | 'counts' | 'blocked' | 'no-trail';

/** Whether a guessed word has a trail, and lacks only a place in the word list. */
export const canSuggest = ({ kind, word }: Verdict): boolean => kind === 'unlisted' && word.length <= LONGEST_WORD;
