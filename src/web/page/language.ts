// Chooses and loads the page's language. English is in the main bundle, and the others are fetched on demand.

import pTimeout from 'p-timeout';
import { LANGUAGES, type Language } from '../../engine/words/languages.ts';
import type { Refused, Today } from '../calls.ts';
import { readStored, writeStored } from './browser/storage.ts';
import { isRefused } from './requests.ts';
import { ENGLISH, say, setWording, type Wording } from './say.ts';
import { update } from './state.ts';

/** The hashed name of each language's file, relative to this script. `scripts/bundle-page.ts` defines it. */
declare const LANGUAGE_FILES: Record<Exclude<Language, 'en'>, string>;

/** After this long the page continues in its current language, and switches when the file arrives. */
const LOAD_TIMEOUT_MS = 2000;

let wanted: Language = 'en';
let failures = 0;

/** Shows the language last used on this device, or else the browser's, until the server gives the channel's. */
export function showFirstLanguage(): Promise<void> {
  const preferred = [readStored('localStorage', 'language'), ...navigator.languages.map((tag) => tag.split('-')[0])];
  wanted = preferred.flatMap((code) => LANGUAGES.filter((language) => language === code))[0] ?? 'en';
  return showWanted();
}

/** Switches to a reply's language, then returns the reply. Even a refusal retries a file that failed to load. */
export async function followLanguage(reply: Today | Refused): Promise<Today | Refused> {
  if (!isRefused(reply)) {
    wanted = reply.language;
    writeStored('localStorage', 'language', wanted);
  }
  await showWanted();
  return reply;
}

async function showWanted(): Promise<void> {
  if (wanted === say.language) return;
  await pTimeout(load(wanted).then(show), { milliseconds: LOAD_TIMEOUT_MS, message: false });
}

async function load(language: Language): Promise<Wording | undefined> {
  if (language === 'en') return ENGLISH;
  // A browser may cache a failed import for ever, so each retry uses a new URL.
  const address = `./${LANGUAGE_FILES[language]}${failures > 0 ? `?try=${failures}` : ''}`;
  return import(address).catch((error) => {
    console.warn(error);
    failures++;
  });
}

function show(wording?: Wording): void {
  if (wording?.play.language !== wanted || wanted === say.language) return;
  setWording(wording);
  document.documentElement.lang = wanted;
  // The current notice is cleared, because its text is in the old language.
  update({ notice: undefined });
}
