// The session manager's interface. This is the only file that joins the features to the core.
import type { Language } from '../engine/words/languages.ts';
import type { ChannelKey } from '../rules/channel.ts';
import type { ChannelView } from '../rules/post-view.ts';
import type { Puzzle, PuzzleHeading } from '../rules/puzzle.ts';
import type { RoundView } from '../rules/rounds.ts';
import type { GuessResult } from '../rules/turns.ts';
import type { Verdict } from '../rules/verdicts.ts';
import type { PlayerView } from '../rules/views.ts';
import type { Db } from '../store/db/db.ts';
import { createAllowedWords } from './channels/allowed-words.ts';
import { languageAt } from './channels/languages.ts';
import { createRoster, type Roster } from './channels/roster.ts';
import { createSettings } from './channels/settings.ts';
import type { Core, Dependencies, Hooks } from './dependencies.ts';
import { createCustoms, readCustomBoards, readDueTexts, takeDueCustom } from './features/customs/index.ts';
import { awardHonours, createHonours, readHonoursForPost } from './features/honours/index.ts';
import { addFirstHost, copyHosts, createHosts } from './features/hosts/index.ts';
import {
  CHAT_NOTE,
  createLinks,
  createSignInRenewal,
  deleteExpiredLinks,
  deleteLinks,
} from './features/links/index.ts';
import { createMove } from './features/move/index.ts';
import { createPractice } from './features/practice/index.ts';
import {
  createReminderPosts,
  createReminders,
  createReminderWork,
  REMINDER_NOTE,
  tidyReminders,
} from './features/reminders/index.ts';
import type { Reminder, ReminderView } from './features/reminders/rules.ts';
import { createReport } from './features/report/index.ts';
import { createSuggestions, deleteOldSuggestions, scoreSuggestions } from './features/suggestions/index.ts';
import {
  addTeamScores,
  copyTeams,
  createTeams,
  deleteUncountedEntries,
  hasTeams,
  mergeTeamEntries,
  readTeamNames,
  readTeamsForPost,
  rescoreTeams,
  teamsNote,
} from './features/teams/index.ts';
import { createDailyPosts } from './outbox/daily-posts.ts';
import type { PostKind } from './outbox/kinds.ts';
import { createOutbox, type Draft, type PlatformPace } from './outbox/outbox.ts';
import { notePress, type Press } from './outbox/presses.ts';
import { createTimetable, type Timetable } from './outbox/timetable.ts';
import { createDailies, type Dailies } from './play/dailies.ts';
import { openBoard, returnToDaily } from './play/opened.ts';
import { createPlay } from './play/play.ts';
import { createRoundPosts, createRounds } from './play/rounds.ts';
import { createExclusions } from './results/exclusions.ts';
import { createRankings, type Rankings } from './results/rankings.ts';
import { createResults } from './results/results.ts';
import { createSeasons } from './results/seasons.ts';
import { type Person, type Seat, type Visit, writeOnce } from './seats/calls.ts';
import { forget } from './seats/forgetting.ts';
import { createLimits } from './seats/limits.ts';
import { createSeats } from './seats/seats.ts';

export { CommitInDoubt, MissingRow } from '../store/db/db.ts';
export type { DuePost, Uploads } from '../store/posts.ts';
export type { Membership } from './channels/organisations.ts';
export type { ChosenSettings } from './channels/settings.ts';
export type { PageSeat } from './features/links/index.ts';
export { type Job, LEASE_MS } from './outbox/claims.ts';
export type { Stats } from './results/results.ts';
export type { SeasonChange } from './results/seasons.ts';
export { languagesInPlay, openedBy, type Person, Refusal, runningRound, type Seat } from './seats/calls.ts';
export type { Dependencies };

/**
 * The game, as commands and routes see it. Every result is plain data, returned only once its changes are committed.
 *
 * A call that rejects has stored at most its player, the day's puzzle and which board the player has open. It rejects
 * with a `Refusal` if there is a reason to tell the player. It rejects with `MissingRow` if a `forget` came in between,
 * and can then be retried with a new seat. The exception is `CommitInDoubt`: all its changes may have been stored.
 */
export interface Sessions extends ReturnType<typeof createGroups> {
  /** Finds or stores the caller and their channel. Nearly every other method takes the seat that this returns. */
  seat(visit: Visit): Promise<Seat>;
  /** Returns the channel's current daily, and opens it first if it does not exist yet. */
  today(seat: Seat): Promise<PuzzleHeading>;
  /** Returns the channels to point a player to, if this channel's game is off or has never begun. */
  playedElsewhere(seat: Seat): Promise<string[]>;

  view(seat: Seat, puzzleId: number): Promise<PlayerView>;
  guess(seat: Seat, puzzleId: number, words: string[]): Promise<GuessResult>;
  /** Tells more about the hinted word, or starts on another word. No hint is spent if there is nothing new to tell. */
  hint(seat: Seat, puzzleId: number, wantsAnother: boolean): Promise<PlayerView & { tookHint: boolean }>;
  /** Ends a puzzle that the player owns. The view then includes the words that the player missed. */
  reveal(seat: Seat, puzzleId: number): Promise<PlayerView>;
  /** The verdicts on the player's last guess, if this process still remembers them. */
  lastGuess(seat: Seat, puzzleId: number): Verdict[];

  /** Directs the player's typed guesses to this puzzle from now on. Refuses a puzzle that has closed. */
  openBoard(seat: Seat, puzzleId: number): Promise<void>;
  returnToDaily(seat: Seat): Promise<void>;
  /** Deletes a person's data in every space on their platform. */
  forget(seat: Seat): Promise<void>;

  /** Returns a channel's language without taking a seat. With no channel, returns the operator's default. */
  languageAt(channelKey?: ChannelKey): Promise<Language>;
  /** Counts a command, and refuses it past the rate limit. No seat is needed, so a flood costs no query. */
  countCommand(platform: string, person: Person, at: number): void;
  /** Counts a guess, and refuses it past the rate limit on words. No seat is needed here either. */
  countGuess(platform: string, person: Person, at: number): void;
  /**
   * Call this before a public reply. Refuses a reply past the rate limits, and a second delivery of the same call.
   * `shares` is the id of the daily, if the reply is the player's share.
   */
  admitPublicAnswer(seat: Seat, shares?: number): Promise<void>;
  /** Returns whether a button's puzzle is still stored. Also stores the message id of a post that had none. */
  notePress(seat: Seat, press: Press): Promise<boolean>;
}

/** The groups of methods, as in `sessions.rounds.start`. Checking that the caller is a host is left to the command. */
const createGroups = (core: Core, dailies: Dailies, rankings: Rankings) => ({
  rounds: createRounds(core),
  results: createResults(core, dailies, rankings),
  seasons: createSeasons(core),
  exclusions: createExclusions(core),
  settings: createSettings(core, dailies),
  allowedWords: createAllowedWords(core),

  customs: createCustoms(core),
  honours: createHonours(core),
  hosts: createHosts(core),
  links: createLinks(core),
  move: createMove(core),
  practice: createPractice(core, dailies),
  reminders: createReminders(core, dailies),
  report: createReport(core),
  suggestions: createSuggestions(core),
  teams: createTeams(core, dailies),
});

const hooks: Hooks = {
  takeNextBoard: takeDueCustom,
  readNextTexts: readDueTexts,
  readWaitingBoards: readCustomBoards,
  readPublicNames: readTeamNames,
  onDailySettled: [addTeamScores, awardHonours],
  onExclusionChanged: rescoreTeams,
  onForgetting: deleteUncountedEntries,
  onWordAllowed: scoreSuggestions,
  onPlayersMerging: mergeTeamEntries,
  postShowsPoints: hasTeams,
  onTakingCharge: addFirstHost,
  onGamesMerged: [copyHosts, copyTeams],
  onGameLeft: deleteLinks,
  tidy: [deleteExpiredLinks, tidyReminders, deleteOldSuggestions],
  notes: (db) => ({ links: CHAT_NOTE, reminders: REMINDER_NOTE, teams: teamsNote(db) }),
};

/** What the features add to the daily post. `chat/views/daily.ts` places each part. */
const readPostExtras = async (db: Db, daily: Puzzle, open: Puzzle[]) => ({
  honours: await readHonoursForPost(db, daily, open),
  teams: await readTeamsForPost(db, daily),
});

export type DailyView = ChannelView & Awaited<ReturnType<typeof readPostExtras>>;

/** What each kind of post shows. `delivery/cards.ts` has the card for each. */
export interface PostViews {
  daily: DailyView;
  goal: ChannelView;
  farewell: ChannelView;
  round: RoundView;
  result: RoundView;
  reminder: ReminderView;
  greeting: Reminder;
}

type PostView = PostViews[keyof PostViews];
export type PostDraft = Draft<PostView>;
export type Outbox = ReturnType<typeof createOutbox<PostView>>;

/** The whole session manager. It keeps only caches in memory, so several processes can share one database. */
export interface Game extends Pick<Dependencies, 'db' | 'now' | 'policy'> {
  sessions: Sessions;
  roster: Roster;
  timetable: Timetable;
  outboxFor(platform: PlatformPace): Outbox;
}

export function createGame(dependencies: Dependencies): Game {
  const limits = createLimits();
  const core = { ...dependencies, limits, hooks };
  const [seats, dailies, rankings] = [createSeats(core), createDailies(core), createRankings(core)];
  const postKinds: { [Kind in keyof PostViews]: PostKind<PostViews[Kind]> } = {
    ...createDailyPosts(core, rankings, readPostExtras),
    ...createRoundPosts(core),
    ...createReminderPosts(core),
  };
  const featuresWork = [createReminderWork(core, dailies)];
  const renewSignIns = createSignInRenewal(core);

  return {
    db: core.db,
    now: core.now,
    policy: core.policy,
    sessions: {
      async seat(visit) {
        const seat = await seats.seat(visit);
        await renewSignIns(seat);
        return seat;
      },
      today: dailies.today,
      playedElsewhere: dailies.playedElsewhere,
      ...createPlay(core, seats.seat),
      openBoard: (seat, puzzleId) => openBoard(core, seat, puzzleId),
      returnToDaily: (seat) => returnToDaily(core, seat),
      forget: (seat) => forget(core, seat),
      languageAt: (channelKey) => languageAt(core, channelKey),
      countCommand: limits.countCommand,
      countGuess: limits.countGuess,
      admitPublicAnswer(seat, shares) {
        const admit = () => writeOnce(core, seat, async () => {});
        return shares === undefined ? limits.posting(seat, admit) : limits.sharing(seat, shares, admit);
      },
      notePress: (seat, press) => notePress(core, seat, press),
      ...createGroups(core, dailies, rankings),
    },
    roster: createRoster(core, seats.rename),
    timetable: createTimetable(core, dailies, featuresWork),
    outboxFor: (platform) => createOutbox<PostView>(core, postKinds, platform),
  };
}
