/** How long a personal link works. */
export const LINK_HOURS = 48;

/** A browser stays signed in for this long after its player last used Wordtrail in the channel's chat. */
export const SIGN_IN_DAYS = 14;
