import build from './build.mjs';
import { engineStep } from './test-engine.mjs';
import { ensureBrowser, runPlaywright, runSteps, runVitest, staticChecks } from './test-steps.mjs';

// One after another, because each step keeps every core busy by itself.
export default function test() {
  return runSteps({
    ...staticChecks,
    Build: build,
    Chromium: ensureBrowser,
    'Unit, API and desktop tests': () => runVitest(),
    'Browser tests': () => runPlaywright(['--project=browser', '--project=electron']),
    ...engineStep('windows'),
    ...engineStep('webkit'),
    ...engineStep('hledger'),
  });
}
