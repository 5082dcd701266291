// What `npm test` and `npm run test:quick` share. A step resolves to an exit code, or to `{ status, reason }`.
import { findProgram, run } from '../bootstrap/programs.mjs';
import { findChromium } from '../chromium.mjs';
import { collectFailures } from '../failure-recap/notes.mjs';
import { runTool } from './tools.mjs';

export const staticChecks = {
  Formatting: () => runTool('oxfmt', 'oxfmt', ['--check']),
  Lint: () => runTool('oxlint', 'oxlint'),
  Types: () => runTool('typescript', 'tsc'),
  'Unused code': () => runTool('knip', 'knip', ['-c', 'build/knip.json']),
};

export const runVitest = (args = []) => runTool('vitest', 'vitest', ['run', '-c', 'build/vitest.config.ts', ...args]);

export const runPlaywright = (args = []) =>
  runTool('@playwright/test', 'playwright', ['test', '-c', 'build/playwright.config.ts', ...args]);

/** certutil lets the phone tests trust the server's certificate authority, as a phone would. */
export async function ensureBrowser() {
  const missing = [!findChromium() && 'chromium-headless-shell', !findProgram('certutil') && 'libnss3-tools'].filter(
    Boolean,
  );
  if (missing.length > 0 && process.getuid?.() === 0 && findProgram('apt-get')) {
    const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
    await run('apt-get', ['update', '-qq'], { env });
    // One by one, since not every distribution has each.
    for (const name of [...missing, 'fonts-liberation']) {
      await run('apt-get', ['install', '-qq', '-y', '--no-install-recommends', name], { env });
    }
  }
  return findChromium() ? 0 : runTool('@playwright/test', 'playwright', ['install', 'chromium']);
}

/** Goes on after a failure, so that one run shows everything that is wrong. */
export async function runSteps(steps) {
  let isInterrupted = false;
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => (isInterrupted = true));

  const takeFailures = collectFailures();
  const results = [];
  for (const [name, step] of Object.entries(steps)) {
    console.log(`\n── ${name} ──`);
    const startedAtMs = performance.now();
    const outcome = await step();
    if (isInterrupted) break;
    const { status = outcome === 0 ? 'ok' : 'FAILED', reason } = outcome;
    if (reason) console.log(`NOT RUN: ${reason}`);
    results.push({ name, status, detail: reason ?? `${Math.round((performance.now() - startedAtMs) / 1000)} s` });
  }

  const failures = takeFailures();
  if (isInterrupted) return 130;

  console.log();
  for (const { name, status, detail } of results) console.log(`${status.padEnd(7)}  ${name} (${detail})`);
  process.stdout.write(failures);
  return results.some(({ status }) => status === 'FAILED') ? 1 : 0;
}
