export const PASSWORD_LENGTH = { least: 10, most: 128 };
export const LINK_HOURS = { setup: 24, invitation: 7 * 24, reset: 24 };
export const SESSION_DAYS = 30;
