const ZERO_WIDTH_SPACE = '\u200b';

/** One line that a chat app shows as written: it pings nobody and formats nothing. */
export const chatSafe = (text: string): string =>
  text
    .replace(/\s+/g, ' ')
    .replace(/[\\*_~`|[\]]/g, '\\$&')
    .replace(/[@<]/g, `$&${ZERO_WIDTH_SPACE}`);
