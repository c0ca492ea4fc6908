// Packs a language's word lists into the tries that ship, with the accent patterns that those tries refer to.
import { accentPattern } from '../../src/engine/words/accents.ts';
import { isTiles, type Language, LONGEST_WORD, toTiles } from '../../src/engine/words/languages.ts';
import { MARKS } from '../../src/engine/words/lexicon.ts';
import { regularForms } from './es/forms.ts';
import { isWord, readLines, toListed } from './files.ts';
import { type MarkedWord, packTrie } from './pack-trie.ts';

function readList(language: Language, name: string): string[] {
  const words = readLines(`${language}/${name}.txt`);
  const stray = words.find((word) => !isWord(toListed(word, language), language));
  if (stray) throw new Error(`data/${language}/${name}.txt: "${stray}" is not a word of 3 to 16 letters`);
  return words;
}

/** Whether a word is a target plus -ED or -ING, as FILED, FILING and STOPPED are. */
function isEcho(word: string, targets: Set<string>): boolean {
  const stem = word.replace(/(ED|ING)$/, '');
  return stem !== word && [stem, `${stem}E`, stem.replace(/(.)\1$/, '$1')].some((base) => targets.has(base));
}

/** Every way to spell a word when N and Ñ stand for each other. Readers see PENIS in PEÑIS, and COÑO in CONO. */
function withEitherN(word: string): string[] {
  const at = word.search(/[NÑ]/);
  if (at < 0) return [word];
  return withEitherN(word.slice(at + 1)).flatMap((rest) => ['N', 'Ñ'].map((n) => word.slice(0, at) + n + rest));
}

/** English words are packed for every language, so that no channel has to load a second language's files. */
function unfitWords(language: Language): MarkedWord[] {
  const words = [...readList(language, 'unfit'), ...readList('en', 'unfit')];
  const spellings = words.flatMap((word) => withEitherN(word.toUpperCase()));
  return spellings.filter((word) => isTiles(word, language)).map((tiles) => ({ tiles, mark: MARKS.unfit }));
}

/** The content of each packed file, by name. */
export function packLists(language: Language): Record<string, Int32Array | string> {
  const patterns = new Map([['', 0]]);
  // Folding one letter at a time, and remembering it, saves seconds over millions of words.
  const folded: Record<string, string> = {};
  const fold = (letter: string) => (folded[letter] ??= toTiles(letter, language));

  function marked(word: string, mark: number): MarkedWord {
    const spelled = word.toUpperCase();
    const pattern = accentPattern(spelled);
    if (!patterns.has(pattern)) patterns.set(pattern, patterns.size);
    return { tiles: spelled.replace(/[^A-Z]/g, fold), mark, accents: patterns.get(pattern) };
  }
  const list = (name: string, mark: number) => readList(language, name).map((word) => marked(word, mark));

  const targets = list('targets', MARKS.target);
  const targetTiles = new Set(targets.map(({ tiles }) => tiles));
  for (const target of targets) if (isEcho(target.tiles, targetTiles)) target.mark = MARKS.echo;
  // A word in several lists takes its first mark, so blocking always wins, and a regular form never displaces a listed word.
  const core = [...list('edits/blocked', MARKS.blocked), ...targets];
  const accepted = [...core, ...list('minor', MARKS.minor), ...list('bonus', MARKS.bonus)];
  for (const base of language === 'es' ? readLines('es/bases.txt') : []) {
    for (const form of regularForms(base)) if (form.length <= LONGEST_WORD) accepted.push(marked(form, MARKS.bonus));
  }
  return {
    'core.bin': packTrie(core),
    'lexicon.bin': packTrie(accepted, { sharesEndings: true }),
    'names.bin': packTrie(list('names', MARKS.name), { sharesEndings: true }),
    'unfit.bin': packTrie(unfitWords(language)),
    'accents.json': JSON.stringify([...patterns.keys()]),
  };
}
