import type { Page } from '@playwright/test';

export const LAPTOP = { viewport: { width: 1280, height: 800 }, hasTouch: false };

/** The sum of every layout shift since the page began to load, once it has drawn again. */
export const layoutShift = (page: Page): Promise<number> =>
  page.evaluate(async () => {
    await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: 'layout-shift', buffered: true });
    const shifts = observer.takeRecords() as (PerformanceEntry & { value: number })[];
    return shifts.reduce((sum, { value }) => sum + value, 0);
  });
