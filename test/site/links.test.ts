import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { brokenLinks } from '../support/links.ts';
import { DIST, readPages } from '../support/site.ts';

const SITE_URL = 'http://localhost:4321/';

test('every internal link and fragment resolves', async () => {
  expect(await brokenLinks(DIST, SITE_URL)).toEqual([]);
});

test('the sitemap lists every page but the 404', async () => {
  const listed = readFileSync(`${DIST}/sitemap-0.xml`, 'utf8').match(/(?<=<loc>)[^<]+/g);
  const pages = (await readPages()).filter(({ address }) => address !== '404.html');
  expect(listed?.sort()).toEqual(pages.map(({ address }) => SITE_URL + address).sort());
});
