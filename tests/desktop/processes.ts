import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { promisify } from 'node:util';
import { expect, onTestFinished } from 'vitest';
import { waitFor } from './launch.ts';

export const execute = (...args) =>
  promisify(execFile)(...args).catch((error) => expect.fail(`${error.message}\n${error.stdout}`));

/** Starts a command that serves Hauldesk, and waits until it says so. */
export async function serveWith(program, args, options = {}) {
  const child = spawn(program, [...args, '--host', '127.0.0.1', '--port', '0'], options);
  const ended = once(child, 'close');
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));

  async function stop(signal = 'SIGTERM') {
    child.kill(signal);
    const [exitCode] = await ended;
    return exitCode;
  }
  onTestFinished(() => stop());

  const printed = (pattern) => waitFor(() => pattern.exec(output)?.[0] ?? expect.fail(`It printed only: ${output}`));
  const origin = await printed(/(?<=Hauldesk is ready at )http:\S+(?=\s)/);
  return { origin, printed, stop, setupUrl: () => printed(/http:\S+\/setup\?token=\S+(?=\s)/) };
}
