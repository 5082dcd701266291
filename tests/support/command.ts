import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fromPackageRoot } from '#server/package-root.ts';
import { isBuildCurrent } from '../../build/tasks/build.mjs';

let entry;

function launch(args, { input = '', env = {} } = {}) {
  // The bundle starts five times as fast as the source, but an old one would be the wrong code.
  entry ??= fromPackageRoot(isBuildCurrent() ? 'dist/server/main.js' : 'server/cli/main.ts');
  const child = spawn(process.execPath, [entry, ...args], {
    env: { ...process.env, LC_ALL: 'en_US.UTF-8', HAULDESK_TAILSCALE: 'off', ...env },
  });
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr']) child[stream].on('data', (chunk) => (output[stream] += chunk));
  child.stdin.end(input);
  return { child, output, ended: once(child, 'close').then(([code]) => ({ code, ...output })) };
}

/** Runs the `hauldesk` command to its end. */
export const hauldesk = (args, options?) => launch(args, options).ended;

/** Runs `hauldesk serve` in a process of its own, until it is ready. */
export async function serveInChildProcess(dataDir) {
  const { child, output, ended } = launch([
    'serve',
    '--data',
    dataDir,
    '--host',
    '127.0.0.1',
    '--port',
    '0',
    '--https-port',
    'off',
  ]);
  const url = await new Promise<string>((resolve, reject) => {
    child.stdout.on('data', () => {
      const ready = /^Hauldesk is ready at (\S+)\n/m.exec(output.stdout);
      if (ready) resolve(ready[1]);
    });
    void ended.then(({ stderr }) => reject(new Error(stderr)));
  });

  function stop(signal = 'SIGTERM') {
    child.kill(signal);
    return ended;
  }
  return { url, output, stop, [Symbol.asyncDispose]: () => stop('SIGKILL') };
}

/** An empty folder that `await using` removes. */
export async function scratchFolder() {
  const path = await mkdtemp(join(tmpdir(), 'hauldesk-test-'));
  return { path, [Symbol.asyncDispose]: () => rm(path, { recursive: true, force: true }) };
}
