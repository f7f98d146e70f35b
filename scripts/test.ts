import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const scratch = mkdtempSync(join(tmpdir(), 'test-reports-'));
const tally = { passed: 0, failed: 0, skipped: 0 };
const failedSteps: string[] = [];

function step(script: string, flags = '', variables: NodeJS.ProcessEnv = {}): boolean {
  const { status } = spawnSync(`npm run ${script} -- ${flags}`, {
    shell: true,
    stdio: 'inherit',
    // The tests expect the site at `/`, and make their own build under a base path.
    env: { ...process.env, SITE_URL: '', ...variables },
  });
  if (status !== 0) failedSteps.push(script);
  return status === 0;
}

function vitest(script: string): void {
  const file = join(scratch, `${script.replace(':', '-')}.json`);
  step(script, `--reporter=default --reporter=json --outputFile="${file}"`);
  if (!existsSync(file)) return;
  const report = JSON.parse(readFileSync(file, 'utf8'));
  tally.passed += report.numPassedTests;
  tally.failed += report.numFailedTests;
  tally.skipped += report.numPendingTests;
}

function playwright(script: string): void {
  const file = join(scratch, 'playwright.json');
  step(script, '--reporter=dot,json', { PLAYWRIGHT_JSON_OUTPUT_FILE: file });
  if (!existsSync(file)) return;
  const { stats } = JSON.parse(readFileSync(file, 'utf8'));
  tally.passed += stats.expected;
  tally.failed += stats.unexpected;
  tally.skipped += stats.skipped;
}

step('lint');
step('types');
vitest('test:unit');
if (step('build')) {
  vitest('test:site');
  playwright('test:e2e');
}
rmSync(scratch, { recursive: true });

const verdict = failedSteps.length > 0 ? `FAIL (${failedSteps.join(', ')})` : 'PASS';
console.log(
  `\n${verdict}: ${tally.passed} passed, ${tally.failed} failed, ${tally.skipped} skipped`,
);
process.exitCode = failedSteps.length > 0 ? 1 : 0;
