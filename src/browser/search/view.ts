import type { Entry } from '../../lib/search/entries.ts';
import type { Found } from '../../lib/search/search.ts';
import css from '../../styles/results.css?inline';
import { href } from '../addresses.ts';
import { adoptStyles, element } from '../elements.ts';

adoptStyles(css);

const status = element('p', { id: 'search-status', role: 'status' });
const rules = element('ol', { id: 'results', ariaLabel: 'Rules' });
const extras = element('ul', { id: 'extras', ariaLabel: 'Calculators and glossary' });

export const panel = element('div', { id: 'found' }, status, rules, extras);

const item = ({ path, title, label, answer }: Entry) =>
  element(
    'li',
    {},
    element(
      'a',
      { href: href(path) },
      element('b', {}, title),
      ' ',
      element('span', { className: 'eyebrow' }, label),
      element('p', {}, answer),
    ),
  );

const searchLink = (query: string, text: string) =>
  element('a', { href: href(`search/?${new URLSearchParams({ q: query })}`) }, text);

function summary(query: string, found: Found): (Node | string)[] {
  const count = found.rules.length + found.extras.length;
  if (!count) {
    const { suggestion } = found;
    const next = suggestion
      ? searchLink(suggestion, `just “${suggestion}”`)
      : 'one plain word, like “ram” or “fuel”';
    const browse = element('a', { href: href('rules/') }, 'browse all the rules');
    return [`Nothing found for “${query}”. Try `, next, ', or ', browse, '.'];
  }
  const results = `${count} ${count === 1 ? 'result' : 'results'}`;
  const spelling = found.corrected
    ? [' for ', element('b', {}, `“${found.corrected}”`), ' (spelling corrected)']
    : [];
  const left = found.unknown.length ? `, leaving out “${found.unknown.join(' ')}”` : '';
  return [results, ...spelling, `${left}.`];
}

export function showMessage(...message: (Node | string)[]): void {
  status.replaceChildren(...message);
  rules.replaceChildren();
  extras.replaceChildren();
}

export function showFound(query: string, found: Found): void {
  status.replaceChildren(...summary(query, found));
  rules.replaceChildren(...found.rules.map(item));
  extras.replaceChildren(...found.extras.map(item));
}

export function showFailure(query: string): void {
  // Browsers remember a failed import, so trying again takes a new page.
  showMessage('Search couldn’t load. Check your signal and ', searchLink(query, 'try again'), '.');
}
