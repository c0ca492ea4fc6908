/** How long a personal link works. */
export const LINK_HOURS = 48;
