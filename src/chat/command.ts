import type { Language } from '../engine/words/languages.ts';
import type { Option } from '../input/options.ts';
import { readExactZone } from '../input/zones.ts';
import type { Messages } from '../messages/index.ts';
import type { RoundStart } from '../rules/rounds.ts';
import type { Dependencies, Seat, Sessions } from '../sessions/index.ts';
import { type Block, card } from './card.ts';
import type { Monitor } from './monitor.ts';
import type { Call, PostOutcome, Reply } from './platform.ts';

/** Where the board is served to browsers. */
export interface Page {
  /** With no closing slash. It may begin to serve only when first asked. */
  address(): Promise<string>;
  /** On this machine alone, for as long as this process runs. */
  isLocal?: boolean;
}

/** What every command is given, whoever calls it. Each call has its own, since it has its own language. */
export interface Services {
  sessions: Sessions;
  now(): number;
  say: Messages;
  /** Answers in this language from here on. Returns the new `say`. */
  speak(language: Language): Promise<Messages>;
  monitor: Monitor;
  commands: Command[];
  /** Absent unless the operator has turned it on. */
  page?: Page;
  policy: Dependencies['policy'];
  /** How a channel's daily post has fared, once that is known or the wait is over. It never rejects. */
  awaitPost(channelId: number): Promise<PostOutcome>;
  /** The same for a round's, which is called off if it is still unsent by then. */
  awaitRound(puzzleId: number): Promise<RoundStart>;
  /** Gives a direct message that has just been queued a moment to be sent or refused. It never rejects. */
  awaitDirectMessages(): Promise<void>;
  hasDirectMessages(): boolean;
}

export interface Context extends Services {
  call: Pick<Call, 'action' | 'profile' | 'invite' | 'lookalike' | 'inForm' | 'isMuted' | 'directory'>;
  seat: Seat;
}

export interface Command<Values = Record<string, unknown>> {
  name: string;
  /** Its summary, and a label for each option. */
  about(say: Messages): { summary: string } & { [Name in keyof Values]-?: string };
  /** In the order that they are typed. */
  options: { [Name in keyof Values]-?: Option<Exclude<Values[Name], undefined>> };
  hosts?: boolean;
  /** It runs in a channel whose game is off. */
  worksWhileOff?: boolean;
  /** In a channel that has not been set up, any full member may run it, although it is for hosts. */
  claimsChannel?: boolean;
  /** It has a limit on words a minute, in place of the one on commands. */
  countsWords?: boolean;
  /** It cannot be undone, so it is refused if any of its line would be left out. */
  isFinal?: boolean;
  /** Help leaves it out where it can do nothing. */
  isOffered?(context: Context): boolean;
  /** It is on help's first screen. */
  isEveryday?: boolean;
  /** Always acknowledged first and answered later. Only such an answer can show a picture. */
  slow?: boolean;
  /** Has a slash command of its own even where names are scarce. */
  shortcut?: boolean;
  /** What to show when a required option is missing, in place of a bare form. */
  form?(context: Context): Promise<Reply>;
  run(context: Context, values: Values): Promise<Reply>;
  /** Answers a button on a direct message, which has no channel and so no seat. Returns undefined for any other call. */
  runWithoutSeat?(services: Services, call: Call): Promise<Reply | undefined>;
  /** Words `seat.notice`, to be added to the private reply of any command. */
  notice?(context: Context): Promise<Block | undefined>;
}

/** Checks a command against its own values, which dispatch reads with its own options. */
export const command = <Values extends object>(definition: Command<Values>) => definition as unknown as Command;

export const toYou = (...blocks: (Block | false | undefined)[]): Reply => ({ to: 'you', card: card(...blocks) });

/** The caller's time zone, where the platform knows it. */
export async function ownZone({ call }: Context): Promise<string | undefined> {
  const zone = readExactZone((await call.profile()).zone ?? '');
  return 'value' in zone ? zone.value : undefined;
}
