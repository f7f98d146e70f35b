// Reads, searches, calculates, saves and goes offline in the two engines that `npm test` lacks.
import { test } from 'node:test';
import { host } from '../../scripts/host.ts';
import { DIST } from '../support/site.ts';
import { firefox, webkit } from './drivers.ts';
import { until } from './until.ts';

for (const launch of [firefox, webkit]) {
  await test(launch.name, async (t) => {
    const browser = await launch();
    const site = await host(DIST);
    t.after(() => browser.close().finally(site.stop));

    const open = (address: string) => browser.open(site.url + address);
    const see = (selector: string, text: RegExp) =>
      until(`${selector} shows ${text}`, async () => text.test(await browser.text(selector)));

    async function read(): Promise<void> {
      await open('rules/wrecked');
      await see('main', /0 hit points/);
    }

    async function search(): Promise<void> {
      await open('search/');
      await browser.type('main input[name=q]', 'harpon');
      await see('#results a', /Harpoon anchors/);
    }

    async function calculate(): Promise<void> {
      await open('tools/ram/?speed=70&targetSpeed=0');
      await see('.calc.ready output[name=damageDice]', /^7/);
      await browser.press('Roll');
      await see('output[name=targetHpLeft]', /\d/);
    }

    async function reopenSave(): Promise<void> {
      await open('screen/');
      await see('main', /Cinder Cart/);
    }

    await t.test('reads a rule', read);
    await t.test('searches', search);
    await t.test('calculates', calculate);
    await t.test('saves', async () => {
      await open('screen/');
      await see('main', /Load an example/);
      await browser.press('Load an example');
      await see('main', /Cinder Cart/);
      await reopenSave();
    });
    await t.test('goes offline', async () => {
      await open('credits/');
      await see('#offline-status', /Ready offline/);
      site.stop();
    });
    for (const use of [read, search, calculate, reopenSave])
      await t.test(`offline: ${use.name}`, use);
  });
}
