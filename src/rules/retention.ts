// How many days data is kept for. `docs/privacy.md` and `/help topic:privacy` promise these figures.

export const DAY_MS = 24 * 3_600_000;

/** After the bot is removed from a server or workspace: long enough to undo a mistake. */
export const REMOVED_DAYS = 7;
/** After a channel is deleted. A game that is moved out of the channel by then is kept. */
export const DELETED_CHANNEL_DAYS = 30;
/** After the last command in a server that has the commands and no bot. */
export const SILENT_SERVER_DAYS = 365;

export const DAILY_COPY_DAYS = 7;
/** For the copy from before an upgrade, and the database that a restore replaced. */
export const OTHER_COPY_DAYS = 30;
