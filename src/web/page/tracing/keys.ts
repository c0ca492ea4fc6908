// Works out which letters a key types. The page has no text box, so some browsers do not compose accents for it.
import { isTiles, type Language, toTiles } from '../../../engine/words/languages.ts';

const LETTER = /^[\p{Ll}\p{Lu}]\p{M}*$/u;
/** Keys that make the next N an Ñ: any dead key (browsers hide its accent), or a tilde on keyboards without one. */
const TILDES = ['Dead', '~', '˜'];
/** Keys that may be pressed between an accent and its letter. */
const MODIFIERS = ['Shift', 'CapsLock', 'Alt', 'AltGraph', 'Control'];

type Chord = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'altKey' | 'metaKey'>;

/** Whether to leave a key to the browser. Option, and sometimes AltGr, appears as Alt even when typing a letter. */
export function isShortcut({ key, code, ctrlKey, altKey, metaKey }: Chord): boolean {
  const isAccented = TILDES.includes(key) || (LETTER.test(key) && !/^[a-z]$/i.test(key));
  // Alt with a digit switches browser tabs, even on a French keyboard, where the 2 key types É.
  const isChoosingTab = !ctrlKey && code.startsWith('Digit');
  return metaKey || (altKey ? !isAccented || isChoosingTab : ctrlKey);
}

/** Returns a function that is given every key in order, and returns the tiles typed: none, one, or two for Œ. */
export function createLetterReader(): (key: string, language: Language) => string {
  let isAfterTilde = false;
  return (key, language) => {
    // Any dead key before N must be a tilde: N has no other accent in these languages. Other accents are dropped.
    const letter = isAfterTilde && key.toUpperCase() === 'N' ? 'Ñ' : key;
    if (!MODIFIERS.includes(key)) isAfterTilde = TILDES.includes(key);
    const tiles = toTiles(letter, language);
    return LETTER.test(letter) && isTiles(tiles, language) ? tiles : '';
  };
}
