import type { Language } from '../engine/words/languages.ts';
import type { Named, Place } from '../rules/channel.ts';
import type { WhichDaily, WhichDay } from '../rules/days.ts';
import type { PuzzleHeading } from '../rules/puzzle.ts';
import type { RoundOptions, RoundView } from '../rules/rounds.ts';
import type { Leaderboard, Period } from '../rules/standings.ts';
import type { Guessed } from '../rules/turns.ts';
import type { Verdict } from '../rules/verdicts.ts';
import type { ChannelView, PlayerView, RecapView } from '../rules/views.ts';
import { languageAt } from './channels/languages.ts';
import type { Membership } from './channels/organisations.ts';
import { createRoster, type Roster } from './channels/roster.ts';
import { type Chosen, createHosting, type SettingsView } from './channels/settings.ts';
import type { Parts } from './dependencies.ts';
import { type CustomSet, type CustomWanted, createCustoms } from './features/customs/index.ts';
import type { CustomFault, Planned } from './features/customs/rules.ts';
import { createHosts, type Host } from './features/hosts/index.ts';
import { createLinks, type LinkedVisit } from './features/links/index.ts';
import { type Moved, type MoveOutcome, move } from './features/move/index.ts';
import { createPractice, type PracticeWanted } from './features/practice/index.ts';
import { createReminders } from './features/reminders/index.ts';
import type { Reminder, ReminderView } from './features/reminders/rules.ts';
import { readReport } from './features/report/index.ts';
import type { Report } from './features/report/rules.ts';
import { createDailyPosts } from './outbox/daily-posts.ts';
import type { PostKind } from './outbox/kinds.ts';
import { createOutbox, type Draft } from './outbox/outbox.ts';
import { notePress, type Press } from './outbox/queueing.ts';
import { createTimetable, type Timetable } from './outbox/timetable.ts';
import { createDailies } from './play/dailies.ts';
import { openBoard, returnToDaily } from './play/opened.ts';
import { createPlay } from './play/play.ts';
import { createRoundPosts, createRounds } from './play/rounds.ts';
import { createExclusions, type ExclusionOutcome } from './results/exclusions.ts';
import { type Colleague, createResults, type Stats } from './results/results.ts';
import { createSeasons, type SeasonChange } from './results/seasons.ts';
import { createTables } from './results/tables.ts';
import { type Person, type Seat, type Visit, writeOnce } from './seats/calls.ts';
import { forget } from './seats/forgetting.ts';
import { createLimits } from './seats/limits.ts';
import { createSeats } from './seats/seats.ts';

export { CommitInDoubt, MissingRow } from '../store/db/db.ts';
export type { DuePost, Uploads } from '../store/posts.ts';
export { type Job, LEASE_MS } from './outbox/claims.ts';
export { languagesInPlay, openedBy, type Person, Refusal, runningRound, type Seat } from './seats/calls.ts';
export type { Chosen, CustomSet, Membership, Moved, Parts, PracticeWanted, SeasonChange, Stats };

/**
 * The game, as commands and routes have it. Every answer is plain data, and comes only once its changes are committed.
 * A call that rejects has at most seated its player, opened the day's puzzle and noted which board they have open,
 * unless it rejects with `CommitInDoubt`. A `Refusal` has a reason to tell the player.
 * `MissingRow` means that a `forget` came in between, and that the call can be made again with a new seat.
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
  /** Where the game is played, if this channel's is off, or it has never had a puzzle and others have been set up. */
  playedElsewhere(seat: Seat): Promise<string[]>;
  view(seat: Seat, puzzleId: number): Promise<PlayerView>;
  guess(seat: Seat, puzzleId: number, words: string[]): Promise<Guessed>;
  /** Goes a step deeper on the current word, or starts on another. Spends nothing if there is nothing new to tell. */
  hint(seat: Seat, puzzleId: number, wantsAnother: boolean): Promise<PlayerView>;
  /** If this process still remembers it. */
  lastGuess(seat: Seat, puzzleId: number): Verdict[];

  /** Sends the player's typed guesses to this puzzle. It refuses one that has closed. */
  openBoard(seat: Seat, puzzleId: number): Promise<void>;
  returnToDaily(seat: Seat): Promise<void>;

  // Rounds and practice. Each is played as above, by its id.

  /** Queues its post, or finds one that is running already. If the post is refused, it is called off. */
  startRound(seat: Seat, options: RoundOptions): Promise<number>;
  round(seat: Seat, puzzleId: number): Promise<RoundView>;
  /** Opens their unfinished one if that is what is wanted, and otherwise replaces it. */
  practise(seat: Seat, wanted: PracticeWanted): Promise<number>;
  unfinishedPractice(seat: Seat): Promise<number | undefined>;
  /** Ends a practice, whose view then has the words that were missed. */
  reveal(seat: Seat, puzzleId: number): Promise<PlayerView>;

  // Reminders

  /** If it is on. */
  reminder(seat: Seat): Promise<Reminder | undefined>;
  /** Without a zone it keeps the one that it had, or takes the channel's. Turning reminders on queues a greeting. */
  remindAt(seat: Seat, when: { time: number; zone?: string }): Promise<Reminder>;
  stopReminders(seat: Seat): Promise<void>;
  /** From the reminder of a puzzle, which is in no channel and so has no seat. Answers with that channel's language. */
  stopRemindersOf(platform: string, person: Person, puzzleId: number): Promise<Language>;
  /** The player has been told why theirs ended. */
  noteToldOfReminders(seat: Seat): Promise<void>;

  // Results

  standings(seat: Seat, period: Period): Promise<Leaderboard>;
  /** The names of those who have found today's, earliest first. */
  keystoneFinders(seat: Seat): Promise<(string | null)[]>;
  recap(seat: Seat, which: WhichDaily): Promise<RecapView>;
  stats(seat: Seat): Promise<Stats>;
  /** The stats of those who have played here and answer to a name. */
  colleagues(seat: Seat, named: Named): Promise<Colleague[]>;
  /** Deletes a person everywhere on their platform. */
  forget(seat: Seat): Promise<void>;

  // Hosting. Whether the caller may is for the platform, and `hosts`, to say.

  setUp(seat: Seat, chosen: Chosen): Promise<SettingsView>;
  /** Queues today's board again, which is also how a paused channel resumes. */
  postAgain(seat: Seat): Promise<void>;
  allowedWords(seat: Seat): Promise<string[]>;
  allow(seat: Seat, word: string): Promise<'allowed' | 'listed' | 'blocked' | 'full'>;
  /** Whether the word had been allowed. Points already scored with it stand. */
  disallow(seat: Seat, word: string): Promise<boolean>;
  report(seat: Seat): Promise<Report>;
  /** Brings another channel's game here. The seat is then of the game that has left. */
  move(seat: Seat, from: string): Promise<MoveOutcome>;

  /** Soonest first, with nothing of their boards, since another host may want to play them. */
  customs(seat: Seat): Promise<Planned[]>;
  /** Replaces any that was waiting for the same day. */
  setCustom(seat: Seat, wanted: CustomWanted): Promise<CustomSet | CustomFault>;
  cancelCustom(seat: Seat, on?: WhichDay): Promise<{ day: string; wasWaiting: boolean; isOrdinary: boolean }>;

  /** What `startSeason` would do. Both need today's puzzle to be open. */
  planSeason(seat: Seat, name: string | null): Promise<SeasonChange | 'giveaway'>;
  startSeason(seat: Seat, name: string | null): Promise<SeasonChange | 'giveaway'>;

  excluded(seat: Seat): Promise<{ names: (string | null)[]; forgotten: number }>;
  exclude(seat: Seat, named: Named): Promise<ExclusionOutcome>;
  restore(seat: Seat, named: Named): Promise<ExclusionOutcome>;

  /** This channel's own, or another's in the same space. */
  hosts(seat: Seat, ofChannel?: string): Promise<Host[]>;
  addHost(seat: Seat, person: Person): Promise<'added' | 'already' | 'full'>;
  /** Whether they were one. */
  removeHost(seat: Seat, personId: string): Promise<boolean>;

  // For dispatch

  /** For an answer that takes no seat. With no place, or one that has chosen none, it is the operator's. */
  languageAt(place?: Place): Promise<Language>;
  /** Counts a command, and refuses it past the limit. It needs no seat, so a flood costs no query. */
  countCommand(platform: string, person: Person, at: number): void;
  /** The same for a guess that can be read, which is held to the limit on words instead. */
  countGuess(platform: string, person: Person, at: number): void;
  /** Comes before a public answer. It refuses one past the limits, and every delivery of the call but the first. */
  admitPublicAnswer(seat: Seat): Promise<void>;
  /**
   * Says whether the button's puzzle is still stored.
   * A press on a live post also proves which message it is, even if the platform's answer was lost.
   */
  notePress(seat: Seat, press: Press): Promise<boolean>;
}

/** What each kind of post shows. */
export interface PostViews {
  daily: ChannelView;
  goal: ChannelView;
  farewell: ChannelView;
  round: RoundView;
  result: RoundView;
  reminder: ReminderView;
  greeting: Reminder;
}

type PostView = PostViews[keyof PostViews];
export type Outbox = ReturnType<typeof createOutbox<PostView>>;
export type PostDraft = Draft<PostView>;

/** What a process keeps in memory is only a convenience: the database is the truth. */
export interface Game extends Pick<Parts, 'db' | 'now' | 'policy'> {
  sessions: Sessions;
  roster: Roster;
  timetable: Timetable;
  outboxFor(platform: { name: string; editGapMs: number }): Outbox;
}

export function createGame(parts: Parts): Game {
  const { seat, rename } = createSeats(parts);
  const dailies = createDailies(parts);
  const limits = createLimits();
  const tables = createTables(parts);
  const rounds = createRounds(parts, limits);
  const reminders = createReminders(parts, dailies);
  const postKinds: { [Kind in keyof PostViews]: PostKind<PostViews[Kind]> } = {
    ...createDailyPosts(parts, tables),
    ...createRoundPosts(parts),
    ...reminders.posts,
  };
  return {
    db: parts.db,
    now: parts.now,
    policy: parts.policy,
    sessions: {
      seat,
      ...createLinks(parts, limits),
      today: dailies.today,
      playedElsewhere: dailies.playedElsewhere,
      ...createPlay(parts, limits, seat),
      openBoard: (caller, puzzleId) => openBoard(parts, caller, puzzleId),
      returnToDaily: (caller) => returnToDaily(parts, caller),
      startRound: rounds.start,
      round: rounds.view,
      ...createPractice(parts, limits, dailies),
      ...reminders.asking,
      ...createResults(parts, dailies, tables),
      forget: (caller) => forget(parts, caller),
      ...createHosting(parts, limits, dailies),
      report: (caller) => readReport(parts, caller),
      move: (caller, from) => move(parts, caller, from),
      ...createCustoms(parts, limits),
      ...createSeasons(parts),
      ...createExclusions(parts),
      ...createHosts(parts),
      languageAt: (place) => languageAt(parts, place),
      countCommand: limits.countCommand,
      countGuess: limits.countGuess,
      admitPublicAnswer: (caller) => limits.posting(caller, () => writeOnce(parts, caller, async () => {})),
      notePress: (caller, press) => notePress(parts, caller, press),
    },
    roster: createRoster(parts, rename),
    timetable: createTimetable(parts, dailies, [reminders.dueWork]),
    outboxFor: (platform) => createOutbox<PostView>(parts, postKinds, platform),
  };
}
