/** Small conveniences (theme, options, pins) that the site works without when storage is blocked. */
export const storageKey = (name: string): string => `infernal-road-rules:${name}`;

export function readPreference(name: string): string | null {
  try {
    return localStorage.getItem(storageKey(name));
  } catch {
    return null;
  }
}

/** Says whether the value was kept. */
export function writePreference(name: string, value: string): boolean {
  try {
    localStorage.setItem(storageKey(name), value);
    return true;
  } catch {
    return false;
  }
}
