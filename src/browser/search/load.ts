import type { LookUp } from '../../lib/search/rank.ts';
import { createSearch, type Search } from '../../lib/search/search.ts';
import { indexed } from '../../lib/search/terms.ts';

interface PagefindIndex {
  search(
    term: string | null,
    options?: object,
  ): Promise<{ results: { id: string; score: number }[] }>;
}

/** The part of Pagefind's browser module that search uses. */
export interface Pagefind {
  createInstance(options: object): PagefindIndex;
}

async function openIndex(pagefind: Pagefind, basePath: string): Promise<LookUp> {
  const index = pagefind.createInstance({
    basePath,
    // The index is so small that a worker would only add a download.
    noWorker: true,
    ranking: { pageLength: 0.5, termSaturation: 2 },
  });
  const [{ results: records }] = await Promise.all([
    // Sorted, Pagefind's ids line up with the catalog, so no result needs a download of its own.
    index.search(null, { sort: { place: 'asc' } }),
    // Any search fetches the index, which the first real one would otherwise wait for.
    index.search(indexed('ram')),
  ]);
  return async (term) => {
    const { results } = await index.search(indexed(term));
    const scores = new Map(results.map(({ id, score }) => [id, score]));
    return records.map(({ id }) => scores.get(id) ?? 0);
  };
}

export interface Engine {
  /** Until `whole` settles it knows only titles and aliases, a quarter of the download. */
  search: Search;
  whole: Promise<unknown>;
}

/** Downloads the search of the site at `base`. */
export async function loadSearch(base: string, pagefind: Promise<Pagefind>): Promise<Engine> {
  const read = async (path: string) => (await fetch(base + path)).json();
  let lookUp: LookUp = async () => [];
  const whole = pagefind.then(
    async (module) => (lookUp = await openIndex(module, `${base}pagefind/`)),
  );
  const [catalog, words] = await Promise.all([read('catalog.json'), read('pagefind/words.json')]);
  return { search: createSearch(catalog, words, (term) => lookUp(term)), whole };
}
