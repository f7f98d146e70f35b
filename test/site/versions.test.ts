// Walks every option: nothing that a table reads may state the version that it has switched off.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import type { Preview, Previews } from '../../src/browser/site/preview.ts';
import { otherThan, SWITCHED, VERSIONS } from '../../src/content/versions.ts';
import { DEFAULT_OPTIONS, type Options } from '../../src/lib/data/options.ts';
import { inVersion, partsOf, type Version } from '../../src/lib/data/versions.ts';
import type { Catalog } from '../../src/lib/search/entries.ts';
import { DIST, readPages } from '../support/site.ts';
import { shownUnder, wordsOf } from '../support/versions.ts';

/** Words that only one version may say. */
const TELLS: Record<Version, RegExp[]> = {
  'crashes-house': [
    /\b(1|20)d10\b/,
    /feet of relative speed/,
    /per 5 feet moved|damage for each 5 feet/,
    /(half|double) (the )?ram(ming)? damage/i,
    /none on a success|None damage on a success/,
    /swerves? (45|at the last)|can swerve|the dodge\b/,
    /speed in points/,
    /smaller takes double|take double/,
    /shove/,
    /add (both|the two) speeds/,
  ],
  'crashes-book': [/per 10 feet (you )?moved/, /DC 10 Dexterity save to get clear/, /no T-bone/],
  'ichor-house': [
    /fully fed|feeds? (the|an) engine|Feed the mephits/,
    /dose of (demon )?ichor a day/,
    /(Take|Subtract) missed feedings/,
    /double (its |the machine’s )?speed for (one|the) turn|double its speed/,
    /Dash only with|only with an ichor|one way to Dash/,
    /can’t use ichor|no effect on them|can’t Dash/,
    /boost after the first/,
  ],
  'ichor-book': [/feet of speed for 1 minute/, /needs no feeding/, /No ichor is needed/],
  'fuel-moves': [/as many hexes as its fuel/, /One move is one hex/, /how far it goes on a soul/],
  'fuel-days': [/24 hours for each/, /lasts every machine 3 days/],
  'crewDamage-scaled': [/after size and T-bone but before/, /13 aboard the rammer/],
  'crewDamage-rolled': [/dice as rolled on a failure/, /whatever the sizes and the angle/],
  'chaseBonus-points': [/adds 1 per 10 feet/, /divided by 10/, /to its roll, in points/],
  'chaseBonus-feet': [/extra speed in feet/, /whole difference in feet/],
  'equalSpeed-stalemate': [/gap can’t change/, /Neither is faster: the gap stays/],
  'equalSpeed-edge': [/gains 10 feet/],
};

/** A switch has to name both versions. */
const CONTROLS = 'script, noscript, .marks, [data-version], .option';

const pages = await readPages();
const json = (name: string): unknown => JSON.parse(readFileSync(`${DIST}/${name}.json`, 'utf8'));
const previews = json('previews') as Previews;
const catalog = json('catalog') as Catalog;

for (const { document } of pages) {
  for (const control of document.querySelectorAll(CONTROLS)) control.remove();
}

const previewText = ({ text, facts }: Preview) =>
  [text, ...facts.map(({ value, label }) => `${value} ${label}`)].join('; ');

/** Everything that a table with these options can read, by where it is. */
function readUnder(options: Options): [place: string, text: string][] {
  return [
    ...pages.map(({ address, document }) => {
      const main = shownUnder(document.querySelector('main') as Element, options);
      const diagrams = [...main.querySelectorAll('.diagram')].map((svg) =>
        svg.getAttribute('aria-label'),
      );
      return [`/${address}`, [wordsOf(main), ...diagrams].join(' ')];
    }),
    ...Object.entries({ ...previews.terms, ...previews.rules }).map(([id, preview]) => [
      `the preview of ${id}`,
      previewText(inVersion(preview, options)),
    ]),
    ...[...catalog.rules, ...catalog.extras].map((entry) => [
      `the search result for ${entry.path}`,
      inVersion(entry, options).answer,
    ]),
  ] as [string, string][];
}

const optionsWith = (...versions: Version[]): Options => ({
  ...DEFAULT_OPTIONS,
  ...Object.fromEntries(versions.map(partsOf)),
});

const stating = (version: Version, texts: [string, string][]): string[] =>
  texts.flatMap(([place, text]) =>
    TELLS[version].flatMap(
      (tell) =>
        tell
          .exec(text)
          ?.slice(0, 1)
          .map((words) => `${place}: ${words}`) ?? [],
    ),
  );

describe.each(VERSIONS)('under %s', (version) => {
  const texts = readUnder(optionsWith(version));

  test('the site says each thing that marks it', () => {
    expect(TELLS[version].filter((tell) => !texts.some(([, text]) => tell.test(text)))).toEqual([]);
  });

  test('nothing states the other version', () => {
    expect(stating(otherThan(version), texts)).toEqual([]);
  });
});

test('with every option switched, nothing states a default', () => {
  const texts = readUnder(optionsWith(...SWITCHED));
  expect(SWITCHED.flatMap((version) => stating(otherThan(version), texts))).toEqual([]);
});

const versionPages = Object.entries(previews.rules).flatMap(([id, { versions = {} }]) =>
  Object.keys(versions).map((version) => [id, version as Version] as const),
);

test.each(versionPages)('/rules/%s/%s/ has that version’s answer and card', (id, version) => {
  const path = `rules/${id}/${version}`;
  const document = pages.find(({ address }) => address === `${path}/`)?.document as Document;
  const meta = (name: string) =>
    document.querySelector(`[property="og:${name}"]`)?.getAttribute('content');
  const answers = shownUnder(document.body, optionsWith(version)).querySelectorAll('.answer');

  expect([...answers].map(wordsOf)).toEqual([meta('description')]);
  expect(meta('description')).not.toBe(previews.rules[id]?.text);
  expect(document.documentElement.getAttribute('data-versions')).toContain(version);
  expect(meta('url')).toBe(`http://localhost:4321/${path}/`);
  expect(meta('image')).toBe(`http://localhost:4321/cards/${path}.png`);
  const card = (of: string) => readFileSync(`${DIST}/cards/${of}.png`);
  expect(card(path).equals(card(`rules/${id}`))).toBe(false);
});

test('the rules that the book has no place for are switched off, and lead to what applies', () => {
  const off = pages.flatMap(({ address, document }) => {
    const shown = shownUnder(document.body, { crashes: 'book', ichor: 'book' });
    const link = shown.querySelector('article .instead a')?.getAttribute('href');
    return link && address.split('/').length === 3 ? [`${address} → ${link}`] : [];
  });
  expect(off).toEqual([
    'rules/avoiding-a-ram/ → /rules/ramming/',
    'rules/boost-mishaps/ → /rules/ichor-boost/',
    'rules/feeding-the-engine/ → /rules/ichor-boost/',
    'rules/pushed-aside/ → /rules/ramming/',
    'rules/relative-speed/ → /rules/ramming/',
    'rules/size-difference/ → /rules/ramming/',
    'rules/t-bone/ → /rules/ramming/',
  ]);
});
