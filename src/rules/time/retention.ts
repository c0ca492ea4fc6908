// How many days data is kept for. `docs/privacy.md` and `/help topic:privacy` promise these figures.

export const DAY_MS = 24 * 3_600_000;

/** Days after the bot is removed from a space: long enough to undo a mistake. */
export const REMOVED_DAYS = 7;
/** Days after a channel is deleted. A game that is moved out of the channel by then is kept. */
export const DELETED_CHANNEL_DAYS = 30;
/** Days after the last command in a Discord server that has the commands but not the bot. */
export const SILENT_SERVER_DAYS = 365;

export const DAILY_COPY_DAYS = 7;
/** Days to keep the copy from before an upgrade, and the database that a restore replaced. */
export const OTHER_COPY_DAYS = 30;
