// The query is kept in the page's history entry, so that Back returns to its results.
import { href } from '../addresses.ts';

// Writing history costs more than the search does, and Safari limits how often it may happen.
const PAUSE_MS = 300;

const onSearchPage = location.pathname.replace(/\/?$/, '/') === href('search/');

let unsaved: string | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;

function save(): void {
  if (unsaved === undefined) return;
  const address = new URL(location.href);
  if (onSearchPage) address.search = unsaved && `${new URLSearchParams({ q: unsaved })}`;
  history.replaceState({ ...history.state, search: unsaved }, '', address);
  unsaved = undefined;
}

// A click may be about to leave the page.
addEventListener('click', save);

export function remember(query: string): void {
  unsaved = query;
  clearTimeout(timer);
  timer = setTimeout(save, PAUSE_MS);
}

export function recall(): string {
  const linked = onSearchPage ? new URLSearchParams(location.search).get('q') : null;
  return linked ?? history.state?.search ?? '';
}
