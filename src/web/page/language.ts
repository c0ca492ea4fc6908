// Which language the page is in. English comes with the page, and each other is a file that is fetched when it is wanted.
import pTimeout from 'p-timeout';
import { LANGUAGES, type Language } from '../../engine/words/languages.ts';
import type { Refused, Today } from '../calls.ts';
import { isRefused } from './requests.ts';
import { ENGLISH, say, sayWith, type Wording } from './say.ts';
import { update } from './state.ts';
import { recall, remember } from './storage.ts';

/** Their hashed names, beside this script. `scripts/bundle-page.ts` writes them in. */
declare const LANGUAGE_FILES: Record<Exclude<Language, 'en'>, string>;

/** After this the page carries on in the language that it has, and changes when the file comes. */
const PATIENCE_MS = 2000;

let wanted: Language = 'en';
let failures = 0;

/** Until the bot answers: the last channel's on this device, or else the first of the browser's that the game has. */
export function showFirstLanguage(): Promise<void> {
  const preferred = [recall('localStorage', 'language'), ...navigator.languages.map((tag) => tag.split('-')[0])];
  wanted = preferred.flatMap((code) => LANGUAGES.filter((language) => language === code))[0] ?? 'en';
  return showWanted();
}

/** Passes a reply on once the page is in its language. Any reply is a chance to fetch again a file that failed. */
export async function followLanguage(reply: Today | Refused): Promise<Today | Refused> {
  if (!isRefused(reply)) {
    wanted = reply.language;
    remember('localStorage', 'language', wanted);
  }
  await showWanted();
  return reply;
}

async function showWanted(): Promise<void> {
  if (wanted === say.language) return;
  await pTimeout(load(wanted).then(show), { milliseconds: PATIENCE_MS, message: false });
}

async function load(language: Language): Promise<Wording | undefined> {
  if (language === 'en') return ENGLISH;
  // A browser may remember for good that an import failed, so each new try has a new address.
  const address = `./${LANGUAGE_FILES[language]}${failures > 0 ? `?try=${failures}` : ''}`;
  try {
    return await import(address);
  } catch (error) {
    console.warn(error);
    failures++;
    return undefined;
  }
}

function show(wording?: Wording): void {
  if (wording?.play.language !== wanted || wanted === say.language) return;
  sayWith(wording);
  document.documentElement.lang = wanted;
  // A notice is already worded, in the old language.
  update({ notice: undefined });
}
