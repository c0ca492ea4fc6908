import type { Language } from '../../../engine/words/languages.ts';
import { wiktionaryLink } from '../../../messages/neutral.ts';
import { say } from '../say.ts';

/** The page's address is its player's own business, so Wiktionary is not told it. */
export const LookUp = ({ word, language }: { word: string; language: Language }) => (
  <a class="look-up" href={wiktionaryLink(word, language)} target="_blank" rel="noreferrer">
    {say.page.words.lookUp}
  </a>
);
