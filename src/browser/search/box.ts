import { search } from './engine.ts';
import { panel, showFailure, showFound, showMessage } from './view.ts';

// A page has one search box. Importing this module brings it to life.
const form = document.querySelector('form[role=search]') as HTMLFormElement;
const box = form.querySelector('input') as HTMLInputElement;
const onSearchPage = form.action === location.origin + location.pathname.replace(/\/?$/, '/');
const inHeader = Boolean(form.closest('header'));

const links = () => [...panel.querySelectorAll('a')];

/** Keeps the query in this history entry, so that Back returns to its results. */
function remember(query: string): void {
  const address = new URL(location.href);
  if (onSearchPage) address.search = query && `${new URLSearchParams({ q: query })}`;
  history.replaceState({ ...history.state, search: query }, '', address);
}

async function update(): Promise<void> {
  const query = box.value.trim();
  const stale = () => query !== box.value.trim();
  form.classList.toggle('searching', query !== '');
  if (!query) showMessage();
  else if (!links().length) showMessage('Searching…');
  remember(query);
  try {
    // Even an empty query starts the download, while the first letters are being typed.
    const found = await search(query);
    if (query && !stale()) showFound(query, found);
  } catch {
    if (query && !stale()) showFailure();
  }
}

function onKey(event: KeyboardEvent): void {
  const stops = [box, ...links()];
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (step) {
    event.preventDefault();
    stops.at((stops.indexOf(event.target as HTMLAnchorElement) + step) % stops.length)?.focus();
  } else if (event.key === 'Escape') {
    event.preventDefault();
    if (event.target !== box) box.focus();
    else if (!box.value) box.blur();
    else {
      box.value = '';
      update();
    }
  }
}

async function onSubmit(event: SubmitEvent): Promise<void> {
  event.preventDefault();
  await update();
  // A phone's search key means "put the keyboard away". A real Enter key opens the best result.
  if (matchMedia('(pointer:coarse)').matches) box.blur();
  else panel.querySelector<HTMLElement>('li a')?.click();
}

function closeFromOutside({ target }: Event): void {
  if (!form.matches('.searching') || form.contains(target as Node)) return;
  form.classList.remove('searching');
  remember('');
}

form.append(panel);
box.addEventListener('input', update);
form.addEventListener('keydown', onKey);
form.addEventListener('submit', onSubmit);
if (inHeader) {
  // There the results cover the page.
  addEventListener('pointerdown', closeFromOutside);
  addEventListener('focusin', closeFromOutside);
  box.addEventListener('focus', update);
}

const linked = onSearchPage ? new URLSearchParams(location.search).get('q') : null;
box.value ||= linked ?? history.state?.search ?? '';
update();
