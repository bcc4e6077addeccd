/** What a link follows in an address. */
export const LINK_PREFIX = "#breakout=";
