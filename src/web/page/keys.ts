// Which letters a key types. The page has no text box, so not every browser joins an accent to its letter for it.
import { isTiles, type Language, toTiles } from '../../engine/words/languages.ts';

const LETTER = /^[\p{Ll}\p{Lu}]\p{M}*$/u;
/** No browser says which accent a dead key bears. The others give Ñ to a keyboard that has none. */
const TILDES = ['Dead', '~', '˜'];
/** These may come between an accent and its letter. */
const MODIFIERS = ['Shift', 'CapsLock', 'Alt', 'AltGraph', 'Control'];

type Chord = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'altKey' | 'metaKey'>;

/** Whether a key is the browser's. Option, and in some browsers AltGr, is reported as Alt even when it types a letter. */
export function isShortcut({ key, code, ctrlKey, altKey, metaKey }: Chord): boolean {
  const isAccented = TILDES.includes(key) || (LETTER.test(key) && !/^[a-z]$/i.test(key));
  // Alt and a digit chooses a tab, and a French keyboard has É on its 2.
  const isChoosingTab = !ctrlKey && code.startsWith('Digit');
  return metaKey || (altKey ? !isAccented || isChoosingTab : ctrlKey);
}

/** Gives a function that takes each key in turn, and says which tiles it types: none, one, or two for Œ. */
export function letterReader(): (key: string, language: Language) => string {
  let isAfterTilde = false;
  return (key, language) => {
    // N takes no other accent in any of the languages, and on other letters every accent is dropped.
    const letter = isAfterTilde && key.toUpperCase() === 'N' ? 'Ñ' : key;
    if (!MODIFIERS.includes(key)) isAfterTilde = TILDES.includes(key);
    const tiles = toTiles(letter, language);
    return LETTER.test(letter) && isTiles(tiles, language) ? tiles : '';
  };
}
