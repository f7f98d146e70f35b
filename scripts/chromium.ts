import { chromium, type LaunchOptions } from '@playwright/test';
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import which from 'which';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];

function find(): string | undefined {
  const chosen = process.env.CHROME_PATH;
  if (chosen && !existsSync(chosen)) throw new Error(`CHROME_PATH names no file: ${chosen}`);
  const onPath = NAMES.map((name) => which.sync(name, { nothrow: true }) ?? '');
  return chosen || [...onPath, chromium.executablePath()].find((path) => existsSync(path));
}

function install(): string | undefined {
  // Ubuntu has this file too, but its `chromium` package is only a pointer to a snap.
  const debian = existsSync('/etc/debian_version') && !existsSync('/etc/lsb-release');
  const command =
    debian && process.getuid?.() === 0
      ? 'apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install -y chromium'
      : 'playwright install --no-shell chromium';
  console.log(`Found no Chromium or Chrome on PATH or in CHROME_PATH. Running: ${command}`);
  execSync(command, { stdio: 'inherit' });
  return find();
}

/** How to start this computer's Chromium or Chrome, after installing one if there is none. */
export const chromiumOptions = (): LaunchOptions => ({
  executablePath: find() ?? install(),
  args: ['--disable-background-networking', '--disable-component-update'],
});
