/** Where a rule comes from, as its badge names it. */
export const SOURCES = {
  book: 'The book',
  house: 'House rules',
  travel: 'Travel rules',
  srd: 'SRD 5.1',
} as const;

export type SourceId = keyof typeof SOURCES;
export const SOURCE_IDS = Object.keys(SOURCES) as SourceId[];
