import type { Place, SpaceKey } from '../rules/channel.ts';
import type { CustomBoard } from '../rules/custom.ts';
import type { Guessed } from '../rules/moves.ts';
import type { Puzzle, PuzzleHeading } from '../rules/puzzle.ts';
import type { Period, Standings } from '../rules/standings.ts';
import type { Verdict } from '../rules/verdicts.ts';
import type { ChannelView, PlayerView, RecapView } from '../rules/views.ts';
import { type Person, type Seat, type Visit, writeOnce } from './calls.ts';
import { createDailies } from './dailies.ts';
import { type Chosen, createHosting, type SettingsView } from './hosting.ts';
import { createLimits } from './limits.ts';
import { createLinks, type LinkedVisit } from './links.ts';
import { createOrganisations, type Membership } from './organisations.ts';
import type { Parts } from './parts.ts';
import { createPlay } from './play.ts';
import { notePress, type Press } from './posts.ts';
import { createResults, type Stats } from './results.ts';
import { createSeats } from './seats.ts';
import { settleDue } from './settling.ts';
import { createSpaces, type SpaceChange } from './spaces.ts';
import { followDefaults, tidy } from './upkeep.ts';

export { CommitInDoubt } from '../store/schema.ts';
export { type Person, Refusal, type Seat } from './calls.ts';
export type { Chosen, Membership, Parts };

/**
 * The game, as commands and routes have it. Every answer is plain data, and comes only once its changes are committed.
 * A call that rejects has at most seated its player and opened the day's puzzle, unless it rejects with `CommitInDoubt`.
 * A `Refusal` has a reason to tell the player.
 */
export interface Sessions {
  /** Comes first in every call. */
  seat(visit: Visit): Promise<Seat>;
  /** The token of a new personal link to this seat. */
  link(seat: Seat): Promise<string>;
  /** Takes the place of `seat` in a call from the page. It counts the call, and refuses it past the limit. */
  seatByLink(visit: LinkedVisit): Promise<Seat>;

  // Play

  /** The channel's daily, opened now if nobody has asked for it yet. */
  today(seat: Seat): Promise<PuzzleHeading>;
  /** Where the game is played, if this channel has never had a puzzle and others have been set up. */
  playedElsewhere(seat: Seat): Promise<string[]>;
  view(seat: Seat, puzzleId: number): Promise<PlayerView>;
  guess(seat: Seat, puzzleId: number, words: string[]): Promise<Guessed>;
  /** Goes a step deeper on the current word, or starts on another. Spends nothing if there is nothing new to tell. */
  hint(seat: Seat, puzzleId: number, wantsAnother: boolean): Promise<PlayerView>;
  /** If this process still remembers it. */
  lastGuess(seat: Seat, puzzleId: number): Verdict[];

  // Results

  standings(seat: Seat, period: Period): Promise<Standings>;
  /** The names of those who have found today's, earliest first. */
  keystoneFinders(seat: Seat): Promise<(string | null)[]>;
  /** Of the daily before today's, if there was one. */
  recap(seat: Seat): Promise<RecapView | undefined>;
  stats(seat: Seat): Promise<Stats>;
  /** Deletes a person everywhere on their platform. */
  forget(seat: Seat): Promise<void>;

  // Hosting

  setUp(seat: Seat, chosen: Chosen): Promise<SettingsView>;
  /** Queues today's board again, which is also how a paused channel resumes. */
  postAgain(seat: Seat): Promise<void>;
  allowedWords(seat: Seat): Promise<string[]>;
  allow(seat: Seat, word: string): Promise<'allowed' | 'listed' | 'blocked' | 'full'>;
  /** Whether the word had been allowed. Points already scored with it stand. */
  disallow(seat: Seat, word: string): Promise<boolean>;
  setNextBoard(seat: Seat, from: { grid: string[] } | { word: string }): Promise<CustomBoard>;
  cancelNextBoard(seat: Seat): Promise<void>;

  // For dispatch

  /** Counts a command other than a guess, and refuses it past the limit. It needs no seat, so a flood costs no query. */
  countCommand(platform: string, person: Person, at: number): void;
  /** Comes before a public answer. It refuses one past the limits, and every delivery of the call but the first. */
  admitPublicAnswer(seat: Seat): Promise<void>;
  /**
   * Says whether the button's puzzle is still stored.
   * A press on today's post also proves which message it is, even if the platform's answer was lost.
   */
  notePress(seat: Seat, press: Press): Promise<boolean>;
}

/** What the platforms report without being asked. */
interface Roster {
  noteArrival(space: SpaceKey): Promise<void>;
  /** Says whether it was news. */
  noteRemoval(space: SpaceKey, at: number): Promise<boolean>;
  /** Removals and returns that nobody was there to hear. `isIn` is undefined for a space that it cannot speak for. */
  unheardChanges(platform: string, isIn: (space: string) => boolean | undefined): Promise<SpaceChange[]>;
  /** The space has the commands and no bot, so being left out of a roll call is no removal. */
  noteCommandsOnly(space: SpaceKey): Promise<void>;
  /** The space whose token serves this one. */
  installerOf(space: SpaceKey): Promise<string>;
  noteOrganisation(space: SpaceKey, organisation: string): Promise<void>;
  /** Where the one game is stored, of a channel that an organisation's workspaces may share. */
  homeOf(place: Place, membership: Membership): Promise<Place>;
  rename(space: SpaceKey, person: Person): Promise<void>;
}

/** The work that the clock calls for. `daily` decides when to do each. */
interface Timetable {
  /** The channel's daily, opened now if it is due. */
  open(channelId: number): Promise<PuzzleHeading>;
  /** Stores the results of the channel's puzzles that have closed. */
  settle(channelId: number): Promise<void>;
  channelView(puzzle: Puzzle): Promise<ChannelView>;
  /** At a start: moves the close of open puzzles, if the operator's time or zone has changed. */
  followDefaults(platform: string): Promise<void>;
  /** Drops old receipts and links, and undoes what a fast clock has left behind. */
  tidy(platform: string): Promise<void>;
}

/** What a process keeps in memory is only a convenience: the database is the truth. */
export interface Game extends Pick<Parts, 'db' | 'now'> {
  sessions: Sessions;
  roster: Roster;
  timetable: Timetable;
}

export function createGame(parts: Parts): Game {
  const { seat, forget, rename } = createSeats(parts);
  const dailies = createDailies(parts);
  const limits = createLimits();
  const { channelView, ...results } = createResults(parts, dailies);
  return {
    db: parts.db,
    now: parts.now,
    sessions: {
      seat,
      ...createLinks(parts, limits),
      today: dailies.today,
      playedElsewhere: dailies.playedElsewhere,
      ...createPlay(parts, limits, seat),
      ...results,
      forget,
      ...createHosting(parts, limits, dailies),
      countCommand: limits.countCommand,
      admitPublicAnswer: (caller) => limits.posting(caller, () => writeOnce(parts, caller, async () => {})),
      notePress: (caller, press) => notePress(parts, caller, press),
    },
    roster: { ...createSpaces(parts), ...createOrganisations(parts), rename },
    timetable: {
      open: dailies.open,
      settle: (channelId) => settleDue(parts, channelId),
      channelView,
      followDefaults: (platform) => followDefaults(parts, platform),
      tidy: (platform) => tidy(parts, platform),
    },
  };
}
