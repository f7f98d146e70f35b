import type { Browser } from '@playwright/test';
import { ERRANDS, onStarlight, ROLLED_LINK, timeToAnswer } from './answers.ts';
import { CALCULATORS } from './calculators.ts';
import { FIGHT } from './fight.ts';
import { measureLoad } from './load.ts';
import { MAP } from './map.ts';
import { ODDS } from './odds.ts';
import { inSlowTab, newPhone, onSlowPhone } from './phone.ts';
import { actionTable, answerTable, loadTable, type Measured } from './report.ts';
import { RETURNS, storeSite } from './returns.ts';
import { SCREEN } from './screen.ts';
import { SEARCH } from './search.ts';
import type { Action } from './timers.ts';

export interface Bench {
  browser: Browser;
  site: string;
  /** The Starlight site to compare with, and its page to start from. */
  peer: { site: string; page: string } | undefined;
  /** Whether `--only` keeps a row. */
  chosen(row: { name: string }): boolean;
  /** Measures every row once in each run, so that a busy moment falls on them all alike. */
  inTurns<Row, Result>(
    rows: Row[],
    measure: (row: Row) => Promise<Result>,
  ): Promise<(Row & Pick<Measured<Result>, 'results'>)[]>;
}

/** Gives one table, or nothing if none of its rows is chosen. */
type Part = (bench: Bench) => Promise<string | undefined>;

const PAGES = {
  'Rule, no calculator': 'rules/stat-blocks/',
  'Rule with a calculator': 'rules/ramming/',
  'The same, by the book': 'rules/ramming/?crashes=book',
  'Calculator link': ROLLED_LINK,
  Chapter: 'ramming/',
  Home: '',
  'Search link': 'search/?q=harpoon',
  'GM screen': 'screen/',
};

const answers: Part = async ({ browser, site, peer, chosen, inTurns }) => {
  const ours = ERRANDS.filter(chosen).map((errand) => ({ ...errand, site }));
  if (!ours.length) return undefined;
  const theirs = peer ? [{ ...onStarlight(peer.page), site: peer.site }] : [];
  const rows = await inTurns([...ours, ...theirs], (errand) =>
    onSlowPhone(browser, (page) => timeToAnswer(page, errand.site, errand)),
  );
  return answerTable('Time to an answer, cold', rows, peer && rows.at(-1));
};

const returns: Part = async ({ browser, site, chosen, inTurns }) => {
  const errands = RETURNS.filter(chosen);
  if (!errands.length) return undefined;
  const phone = await newPhone(browser, 'allow');
  await storeSite(phone, site);
  const rows = await inTurns(errands, (errand) =>
    inSlowTab(phone, (page) => timeToAnswer(page, site, errand)),
  );
  await phone.close();
  return answerTable('From the offline copy', rows);
};

const loads: Part = async ({ browser, site, peer, chosen, inTurns }) => {
  const ours = Object.entries(PAGES)
    .map(([name, address]) => ({ name, url: site + address }))
    .filter(chosen);
  if (!ours.length) return undefined;
  const theirs = peer ? [{ name: 'Starlight', url: peer.site + peer.page }] : [];
  const rows = await inTurns([...ours, ...theirs], ({ url }) =>
    onSlowPhone(browser, (page) => measureLoad(page, url)),
  );
  return loadTable(rows, peer && rows.at(-1));
};

const actions =
  (all: Action[]): Part =>
  async ({ browser, site, chosen, inTurns }) => {
    const rows = all.filter(chosen);
    if (!rows.length) return undefined;
    return actionTable(
      await inTurns(rows, ({ measure }) => onSlowPhone(browser, (page) => measure(page, site))),
    );
  };

export const PARTS: Record<string, Part> = {
  answers,
  returns,
  loads,
  calculators: actions([...CALCULATORS, ...ODDS]),
  screen: actions(SCREEN),
  fight: actions(FIGHT),
  map: actions(MAP),
  search: actions(SEARCH),
};
