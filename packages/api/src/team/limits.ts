export const PASSWORD_LENGTH = { least: 10, most: 128 };
export const LINK_HOURS = { setup: 24, invitation: 7 * 24, reset: 24 };
export const SESSION_DAYS = 30;
export const SHARE_DAYS = { usual: 7, most: 365 };
/** For all who hold one share link together, since nothing tells one guest from another. */
export const GUEST_COMMENTS = { most: 100, minutes: 10 };
export const GUEST_PAGES = { most: 600, seconds: 60 };
