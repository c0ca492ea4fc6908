// A stage is a platform as its users meet it, so that one test can play on all three.

import type { Service } from '../../../src/app/service.ts';
import type { Page } from '../../../src/chat/command.ts';
import type { Monitor } from '../../../src/chat/monitor.ts';
import type { Game } from '../../../src/sessions/index.ts';

/** A message or form, as it reads on screen. */
interface Shown {
  text: string;
  buttons: string[];
  /** The address that it offers to open. */
  link?: string;
  pictures: { alt?: string; bytes?: Buffer }[];
}

export interface Post extends Shown {
  id: string;
  /** All that the platform holds for it, button ids and file names included. */
  raw: string;
}

/** What one person is shown in answer to something that they did. */
export interface Answer extends Shown {
  kind: 'private' | 'public' | 'form';
  /** The same for as long as one message or form is being updated. */
  id: string;
  press(label: string): Promise<Answer>;
  submit(text: string): Promise<Answer>;
  /** On Discord, as the stand-in has it, for a press by somebody else. */
  message?: object;
}

export interface Person {
  id: string;
  run(command: string, options?: Record<string, string>): Promise<Answer>;
  guess(words: string): Promise<Answer>;
  press(post: Post, label: string): Promise<Answer>;
  /** What to give an option that names them. */
  mention: string;
  /** The bot's direct messages to them, oldest first. `press` works on these too. */
  inbox(): Post[];
  /** From now on the platform refuses those. */
  closeInbox(): void;
}

export interface Room {
  id: string;
  space: string;
  /** What to give an option that names it. */
  mention: string;
  /** The same name is the same person in every room of a stage. */
  person(name: string): Person;
  /** Someone who may run the hosts' commands. */
  host(): Person;
  /** Public messages, oldest first. */
  posts(): Post[];
}

export interface Stage {
  /** Points the bot at the stand-in. */
  env: Record<string, string>;
  /** A new channel, in the same server or workspace as the others. */
  room(): Room;
  services(game: Game, monitor: Monitor, page?: Page): Promise<Service[]>;
  /** A new role or user group, as it is typed and as `takePings` gives it. */
  role(): string;
  /** The mentions so far that would have notified someone. Those that a test has taken are no misdeeds. */
  takePings(): string[];
  /** Mentions that would have notified someone, and bodies that broke a limit. */
  misdeeds(): string[];
  /** Resolves once the platform has noticed that the bot has left, where that takes a moment. */
  disconnected?(): Promise<unknown>;
  stop(): Promise<void>;
}

export const momentAt = (seconds: number): string => new Date(seconds * 1000).toISOString().slice(11, 19);

/** How a time reads, whichever way the platform is given it. */
export const timeAt = (seconds: number): string => `[${new Date(seconds * 1000).toISOString().slice(0, 16)}Z]`;

export const personOf = (person: Omit<Person, 'guess'>): Person => ({
  ...person,
  guess: (words) => person.run('guess', { words }),
});

export function fail(message: string): never {
  throw new Error(message);
}

/** Options as they are typed where the platform does not split them. */
export const typedOptions = (options: Record<string, string> = {}): string =>
  Object.entries(options)
    .map(([name, value]) => (name === 'words' ? value : `${name}:${value}`))
    .join(' ');

export const linkFor = async (person: Person): Promise<string> => (await person.run('board')).link ?? fail('no link');

export const lastPost = (room: Room): Post => room.posts().at(-1) ?? fail('nothing has been posted');
