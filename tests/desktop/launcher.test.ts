import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { isSupportedNode } from '../../build/bootstrap/node-runtime.mjs';
import { projectRoot } from '../../build/paths.mjs';
import { isServing, newPc, waitFor } from './launch.ts';
import { serveWith } from './processes.ts';

// The last step of `npm start` alone: its set-up would reinstall and rebuild under the other tests' feet.
const launcher = `
  import { runHauldesk } from './build/tasks/tools.mjs';
  process.exitCode = await runHauldesk(process.argv.slice(1));`;

const startHeadless = (folder) =>
  serveWith(process.execPath, ['--input-type=module', '--eval', launcher, 'serve', '--data', 'records'], {
    cwd: projectRoot,
    env: { ...process.env, INIT_CWD: folder },
  });

test.each([
  ['20.20.0', false],
  ['22.11.0', false],
  ['22.12.0', true],
  ['24.0.0\n', true],
  ['', false],
])('Node %j is supported: %s', (version, isSupported) => {
  expect(isSupportedNode(version)).toBe(isSupported);
});

test.skipIf(process.platform === 'win32')(
  'the launcher finds --data from where it was typed, and passes a stop on',
  async () => {
    const folder = newPc();
    const { origin, stop } = await startHeadless(folder);
    expect(existsSync(join(folder, 'records/hauldesk.db'))).toBe(true);

    expect(await stop('SIGTERM')).toBe(0);
    expect(await isServing(origin)).toBe(false);
  },
);

test('killing the launcher outright leaves no server behind', async () => {
  const { origin, stop } = await startHeadless(newPc());

  await stop('SIGKILL');
  await waitFor(async () => expect(await isServing(origin)).toBe(false));
});
