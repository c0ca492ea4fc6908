import type { Language } from '../engine/words/languages.ts';
import { en } from './en/index.ts';
import type { page } from './en/page.ts';
import type { play } from './en/play.ts';

export { en };

/** Every sentence that the bot says. Each other language is declared as this type, so the compiler finds its gaps. */
export type Messages = typeof en;

/** Those that the page says too. */
export type PlayMessages = typeof play;

/** Those that only the page says. */
export type PageMessages = typeof page;

const LOADERS: Record<Language, () => Promise<Messages>> = {
  en: async () => en,
  es: async () => (await import('./es/index.ts')).es,
  fr: async () => (await import('./fr/index.ts')).fr,
};

const loaded: Partial<Record<Language, Promise<Messages>>> = {};

/** A language is loaded when it is first needed. */
export const messagesIn = (language: Language): Promise<Messages> => (loaded[language] ??= LOADERS[language]());
