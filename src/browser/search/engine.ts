import type { Search } from '../../lib/search/search.ts';
import { href } from '../addresses.ts';
import { loadSearch } from './load.ts';

let engine: Promise<Search> | undefined;

/** Downloads search once. After a failure, the next query tries again. */
export const search: Search = async (query) => {
  try {
    engine ??= loadSearch(href(), import(/* @vite-ignore */ href('pagefind/pagefind.js')));
    return await (
      await engine
    )(query);
  } catch (error) {
    engine = undefined;
    throw error;
  }
};
