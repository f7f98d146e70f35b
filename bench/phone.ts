import type { Browser, Page } from '@playwright/test';

const CPU_SLOWDOWN = 4;
const BYTES_PER_SECOND = 400_000 / 8;
const ROUND_TRIP_MS = 400;

/** Runs a measurement on a slow phone with an empty cache and no offline copy. */
export async function onSlowPhone<Result>(
  browser: Browser,
  measure: (page: Page) => Promise<Result>,
): Promise<Result> {
  const context = await browser.newContext({
    viewport: { width: 360, height: 740 },
    isMobile: true,
    hasTouch: true,
    serviceWorkers: 'block',
  });
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', {
    offline: false,
    latency: ROUND_TRIP_MS,
    downloadThroughput: BYTES_PER_SECOND,
    uploadThroughput: BYTES_PER_SECOND,
  });
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
  const result = await measure(page);
  await context.close();
  return result;
}
