import type { Language } from '../../../../engine/words/languages.ts';
import { wiktionaryLink } from '../../../../messages/neutral.ts';
import { say } from '../../say.ts';

/** A link to a word on Wiktionary. It sends no referrer, so that the page's address stays private. */
export const LookUp = ({ word, language }: { word: string; language: Language }) => (
  <a class="look-up" href={wiktionaryLink(word, language)} target="_blank" rel="noreferrer">
    {say.page.words.lookUp}
  </a>
);
