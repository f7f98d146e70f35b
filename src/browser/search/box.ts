import { href } from '../addresses.ts';
import { recall, remember } from './history.ts';
import { loadSearch } from './load.ts';
import { panel, showFailure, showFound, showMessage } from './view.ts';

// A page has one search box. Importing this module brings it to life.
const form = document.querySelector('form[role=search]') as HTMLFormElement;
const box = form.querySelector('input') as HTMLInputElement;
const inHeader = Boolean(form.closest('header'));

const engine = loadSearch(href(), import(/* @vite-ignore */ href('pagefind/pagefind.js')));

const links = () => [...panel.querySelectorAll('a')];

// On a poor signal, a query that names its rule needn't wait for the index.
const PATIENCE_MS = 400;
const isSlow = (download: Promise<unknown>): Promise<boolean> =>
  Promise.race([
    download.then(() => false),
    new Promise<boolean>((done) => setTimeout(done, PATIENCE_MS, true)),
  ]);

async function update(): Promise<void> {
  const query = box.value.trim();
  const stale = () => query !== box.value.trim();
  form.classList.toggle('searching', query !== '');
  if (!query) showMessage();
  else if (!links().length) showMessage('Searching…');
  remember(query);
  try {
    const { search, whole } = await engine;
    if (await isSlow(whole)) {
      const early = await search(query);
      if (early.rules.length && !stale()) showFound(query, { ...early, extras: [] });
      await whole;
    }
    const found = await search(query);
    if (query && !stale()) showFound(query, found);
  } catch {
    if (query && !stale()) showFailure(query);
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

box.value ||= recall();
update();
