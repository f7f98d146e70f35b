export const LONGEST_LINK = 30_000;

/** A link's values as typed, by lower-cased name. */
export type Params = Record<string, string>;

export interface Query {
  params: Params;
  /** Names that are given twice, with different values. */
  conflicts: string[];
  tooLong: boolean;
}

/** Reads a query string as chat apps pass it on: any letter case, `&amp;`, a trailing full stop. */
export function parseQuery(search: string): Query {
  if (search.length > LONGEST_LINK) return { params: {}, conflicts: [], tooLong: true };
  const values = new Map<string, string>();
  const conflicts: string[] = [];
  const bare = search.replace(/&amp;/gi, '&').replace(/[.,;!)>]{1,3}$/, '');
  for (const [key, value] of new URLSearchParams(bare)) {
    const name = key.trim().toLowerCase();
    if ((values.get(name) ?? value) !== value) conflicts.push(name);
    values.set(name, value);
  }
  return { params: Object.fromEntries(values), conflicts, tooLong: false };
}

const escape = (character: string): string =>
  `%${character.charCodeAt(0).toString(16).toUpperCase()}`;

/** Without the `?`. Commas stay readable; what chat would format or trim off the end is escaped. */
export const formatQuery = (entries: [name: string, value: string][]): string =>
  new URLSearchParams(entries)
    .toString()
    .replaceAll('%2C', ',')
    .replace(/[*_]|[.,]$/g, escape);

export const lowerCased = <Value>(params: Record<string, Value>): Record<string, Value> =>
  Object.fromEntries(Object.entries(params).map(([name, value]) => [name.toLowerCase(), value]));
