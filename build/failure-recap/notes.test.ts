import { spawnSync } from 'node:child_process';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { fromRoot } from '../paths.mjs';

const moduleUrl = (path) => JSON.stringify(pathToFileURL(fromRoot('build', path)).href);

test('a run of several suites ends with the failed tests of both runners, and why they failed', async () => {
  // Inside the project, so that these files find the runners.
  await mkdir(fromRoot('test-results'), { recursive: true });
  const folder = await mkdtemp(fromRoot('test-results', 'recap-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  const tests = (runner, name) => `
    import { test } from '${runner}';
    test('passes', () => {});
    test('${name} fails', () => { throw new Error('the ${name} is wrong'); });`;
  const files = {
    'weight.test.mjs': tests('vitest', 'weight'),
    'ticket.spec.mjs': tests('@playwright/test', 'ticket'),
    'vitest.config.mjs': `
      import { vitestRecap } from ${moduleUrl('failure-recap/vitest.ts')};
      export default { root: import.meta.dirname, test: { include: ['*.test.mjs'], reporters: [vitestRecap] } };`,
    'playwright.config.mjs': `export default ${JSON.stringify({
      testMatch: '*.spec.mjs',
      outputDir: 'output',
      reporter: fromRoot('build/failure-recap/playwright.ts'),
    })};`,
    'run.mjs': `
      import { runSteps } from ${moduleUrl('tasks/test-steps.mjs')};
      import { runTool } from ${moduleUrl('tasks/tools.mjs')};
      const config = (name) => ['-c', import.meta.dirname + '/' + name + '.config.mjs'];
      process.exitCode = await runSteps({
        Unit: () => runTool('vitest', 'vitest', ['run', ...config('vitest')]),
        Browser: () => runTool('@playwright/test', 'playwright', ['test', ...config('playwright')]),
        Later: () => 0,
      });`,
  };
  for (const [name, text] of Object.entries(files)) await writeFile(join(folder, name), text);

  const { status, stdout } = spawnSync(process.execPath, [join(folder, 'run.mjs')], { encoding: 'utf8' });
  expect(status).toBe(1);
  expect(
    stdout
      .split(/ok +Later.*/)[1]
      .trim()
      .split(/\n+/),
  ).toEqual([
    expect.stringMatching(/weight\.test\.mjs weight fails$/),
    '    the weight is wrong',
    expect.stringMatching(/ticket\.spec\.mjs:4 ticket fails$/),
    '    Error: the ticket is wrong',
  ]);
});
