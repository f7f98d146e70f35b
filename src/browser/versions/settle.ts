export interface Settings {
  /** Each option's values, the default first. */
  values: Record<string, string[]>;
  /** The options that a link with a calculator's inputs leaves at their default unless it names them. */
  implied: string[];
  /** What comes before an option's name in storage. */
  storagePrefix: string;
}

/**
 * Decides which version of each option a page shows, and keeps `<html data-versions>` true. That
 * lists the versions, and adds `crashes-switched` if one isn't the default, `crashes-differs` if it
 * isn't the reader's, and `crashes-unread` if the link gives a value that there isn't.
 *
 * It is written into every page to run before first paint, so it can use nothing outside itself.
 */
export function settleVersions({ values, implied, storagePrefix }: Settings): void {
  const { dataset } = document.documentElement;
  const options = Object.entries(values);
  // Chat apps change the letter case, and escape the separators.
  const query = location.search
    .replace(/%(?:25)*(\w\w)/g, (_, hex) => String.fromCharCode(parseInt(hex, 16)))
    .replaceAll('\\', '');
  const inQuery = (pattern: string): boolean => RegExp(`[?&;]${pattern}`, 'i').test(query);
  const namedOf = (name: string, known: string[]): string | undefined =>
    known.find((value) => inQuery(`${name}=${value}(?![a-z])`));

  function savedOf(name: string, known: string[]): string | undefined {
    try {
      return known.find((value) => value === localStorage[storagePrefix + name]) ?? known[0];
    } catch {
      return known[0];
    }
  }

  // The address is read once. After that the page writes it, and the history entry remembers
  // what the link itself asked for.
  let linked: Record<string, string | undefined> = {};
  const hasInputs = inQuery(
    `(?!(${Object.keys(values).join('|')}|tool|utm_\\w+|\\w+clid)=)[\\w.-]+=`,
  );
  const ofPath = dataset.page?.split('-');
  for (const [name, known] of options) {
    const unnamed = ofPath || (hasInputs && implied.includes(name)) ? known[0] : undefined;
    const otherwise = ofPath?.[0] === name ? ofPath[1] : unnamed;
    const value = inQuery(`${name}=`) ? namedOf(name, known) : otherwise;
    // A link from this site only repeats the reader's choice, and must not outlast it.
    const repeats = document.referrer.startsWith(`${origin}/`) && value === savedOf(name, known);
    if (value && !repeats) linked[name] = value;
  }

  function settle(): void {
    if (history.state?.linked) linked = history.state.linked;
    else history.replaceState({ ...history.state, linked }, '');
    const words = options.flatMap(([name, known]) => {
      const saved = savedOf(name, known);
      const shown = linked[name] ?? saved;
      const switched = shown !== known[0];
      const unread = inQuery(`${name}=`) && !namedOf(name, known) && shown === saved;
      return [shown, switched && 'switched', shown !== saved && 'differs', unread && 'unread']
        .filter(Boolean)
        .map((word) => `${name}-${word}`);
    });
    dataset.versions = words.join(' ');
    dispatchEvent(new Event('versions:settled'));
  }
  for (const type of ['storage', 'pageshow', 'popstate', 'versions:linked']) {
    addEventListener(type, settle);
  }
  settle();
}
