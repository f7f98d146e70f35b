import { setTimeout as pause } from 'node:timers/promises';

const TRIES = 300;

export async function until(what: string, holds: () => Promise<unknown>): Promise<void> {
  for (let tried = 0; !(await holds()); tried++) {
    if (tried === TRIES) throw new Error(`Gave up waiting until ${what}.`);
    await pause(100);
  }
}
