import { parseHTML } from 'linkedom';
import * as pagefind from 'pagefind';
import { phrasesOf, type Catalog } from '../lib/search/entries.ts';
import { indexed, termsOf } from '../lib/search/terms.ts';
import { wordsOf } from '../lib/search/words.ts';

/** Reads a file of the site by its address below the base path. */
export type ReadSite = (path: string) => Promise<string>;

// Results are drawn from the catalog, on the main thread, in English.
const UNUSED = /^fragment|^pagefind-.*\.(js|css)$|^wasm\.unknown/;

/** A rule's own words, without its calculator, its buttons or other rules' text. */
function textOf(html: string, path: string): string {
  const article = parseHTML(html).document.querySelector('[data-rule-page]');
  if (!article) throw new Error(`${path} has no [data-rule-page] element to index.`);
  for (const part of article.querySelectorAll('[data-pagefind-ignore],script,style,nav')) {
    part.remove();
  }
  for (const part of article.querySelectorAll('*')) part.after(' ');
  return article.textContent;
}

/** The files of `pagefind/`: Pagefind's index of the rule pages, and every word in them. */
export async function buildIndex(read: ReadSite): Promise<Map<string, Uint8Array | string>> {
  const { rules } = JSON.parse(await read('catalog.json')) as Catalog;
  const { index, errors } = await pagefind.createIndex();
  if (!index) throw new Error(`Pagefind did not start: ${errors.join(' ')}`);

  const words = new Set<string>();
  for (const [place, rule] of rules.entries()) {
    const text = textOf(await read(rule.path), rule.path);
    for (const word of wordsOf(text)) words.add(word);
    const terms = [...phrasesOf(rule), text].flatMap((part) => termsOf(wordsOf(part)));
    const added = await index.addCustomRecord({
      url: rule.path,
      content: terms.map(indexed).join(' '),
      language: 'en',
      sort: { place: `${place}` },
    });
    errors.push(...added.errors);
  }
  const written = await index.getFiles();
  await pagefind.close();
  errors.push(...written.errors);
  if (errors.length) throw new Error(`Pagefind failed: ${errors.join(' ')}`);

  const files = new Map<string, Uint8Array | string>();
  for (const { path, content } of written.files) {
    if (!UNUSED.test(path)) files.set(path.replaceAll('\\', '/'), content);
  }
  return files.set('words.json', JSON.stringify([...words].sort()));
}
