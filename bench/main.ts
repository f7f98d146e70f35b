import { chromium } from '@playwright/test';
import { existsSync } from 'node:fs';
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { chromiumOptions } from '../scripts/chromium.ts';
import { host } from '../scripts/host.ts';
import { CALCULATORS } from './calculators.ts';
import { measureLoad, type Load } from './load.ts';
import { ODDS } from './odds.ts';
import { onSlowPhone } from './phone.ts';
import { actionTable, loadTable } from './report.ts';
import { SCREEN } from './screen.ts';
import { SEARCH } from './search.ts';

const USAGE = 'Usage: npm run bench -- [--runs N] [--only TEXT] [FOLDER PAGE]';

const PAGES = {
  'Rule, no calculator': 'rules/stat-blocks/',
  'Rule with a calculator': 'rules/ramming/',
  'Calculator link': 'tools/ram/?speed=120&angle=head-on&roll.damage=60',
  Chapter: 'ramming/',
  Home: '',
  'Search link': 'search/?q=harpoon',
  'GM screen': 'screen/',
};
const ACTIONS = [...CALCULATORS, ...SCREEN, ...ODDS, ...SEARCH];

function fail(message: string): never {
  console.error(`${message}\n${USAGE}`);
  process.exit(1);
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { runs: { type: 'string', default: '5' }, only: { type: 'string', default: '' } },
});
const [otherFolder, otherPage] = positionals;
if (!/^[1-9]\d*$/.test(values.runs)) fail(`--runs takes a count, not "${values.runs}".`);
if (!existsSync('dist')) fail('The site is not built. Run `npm run build` first.');
if (otherFolder && !existsSync(otherFolder)) fail(`There is no folder ${otherFolder}.`);
if (otherFolder && otherPage === undefined) fail(`Name a page of ${otherFolder}, such as /.`);

const chosen = ({ name }: { name: string }) =>
  name.toLowerCase().includes(values.only.toLowerCase());
const site = await host('dist');
const other = otherFolder ? await host(otherFolder) : undefined;
const toLoad = (name: string, url: string) => ({ name, url, loads: [] as Load[] });
const peer = other && toLoad('The other site', other.url + otherPage?.replace(/^\//, ''));
const pages = Object.entries(PAGES)
  .map(([name, address]) => toLoad(name, site.url + address))
  .filter(chosen);
const actions = ACTIONS.filter(chosen).map((action) => ({ ...action, timings: [] as number[] }));

const browser = await chromium.launch(chromiumOptions());
// In turns, so that a busy moment on this computer falls on every page alike.
for (let run = 1; run <= Number(values.runs); run++) {
  console.error(`Run ${run} of ${values.runs}`);
  for (const { url, loads } of peer ? [...pages, peer] : pages) {
    loads.push(await onSlowPhone(browser, (page) => measureLoad(page, url)));
  }
  for (const { measure, timings } of actions) {
    timings.push(...(await onSlowPhone(browser, (page) => measure(page, site.url))));
  }
}

const hardware = `${cpus().length} cores of ${cpus()[0]?.model.trim()}`;
console.log(`\nMedians of ${values.runs} runs in Chromium ${browser.version()}, on ${hardware}.`);
if (pages.length > 0) console.log(`\n${loadTable(pages, peer)}`);
if (actions.length > 0) console.log(`\n${actionTable(actions)}`);

await browser.close();
site.stop();
other?.stop();
