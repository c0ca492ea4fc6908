import type { Language } from '../engine/words/languages.ts';
import { en } from './en/index.ts';
import type { page } from './en/page.ts';
import type { play } from './en/play.ts';

export { en };

/** Every sentence that the bot says. The other languages have this type, so the compiler finds a missing one. */
export type Messages = typeof en;

/** The messages that chat and the page share. */
export type PlayMessages = typeof play;

/** The messages that only the page uses. */
export type PageMessages = typeof page;

const LOADERS: Record<Language, () => Promise<Messages>> = {
  en: async () => en,
  es: async () => (await import('./es/index.ts')).es,
  fr: async () => (await import('./fr/index.ts')).fr,
};

const loaded: Partial<Record<Language, Promise<Messages>>> = {};

/** Returns a language's messages, loading them on first use. */
export const messagesIn = (language: Language): Promise<Messages> => (loaded[language] ??= LOADERS[language]());
