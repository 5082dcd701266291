import { spawn } from 'node:child_process';
import { statSync } from 'node:fs';
import { constants } from 'node:os';
import { delimiter, join } from 'node:path';
import { isatty } from 'node:tty';

/**
 * The full path of the first of these programs that is on PATH.
 * @param {string[]} names
 */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  const suffix = process.platform === 'win32' ? '.exe' : '';
  return names
    .flatMap((name) => folders.map((folder) => join(folder, name + suffix)))
    .find((path) => statSync(path, { throwIfNoEntry: false })?.isFile());
}

/** Runs a program in the foreground, passes stop signals on to it, and resolves to its exit code as a shell gives it. */
export function run(program, args, options = {}) {
  const child = spawn(program, args, { stdio: 'inherit', ...options });
  const passOn = (signal) => {
    // A terminal sends Ctrl+C to the child by itself.
    if (signal !== 'SIGINT' || !isatty(0)) child.kill(signal);
  };
  process.on('SIGINT', passOn).on('SIGTERM', passOn);
  return new Promise((resolve) => {
    child.once('error', (error) => {
      console.error(error.message);
      resolve(127);
    });
    child.once('exit', (code, signal) => resolve(code ?? 128 + constants.signals[signal]));
  }).finally(() => process.off('SIGINT', passOn).off('SIGTERM', passOn));
}

/** Standard output stays the command's own, so that a script can read it even on the first run. */
export const setUpOutput = ['ignore', 2, 2];

export function runNpm(args, cwd) {
  const options = { cwd, stdio: setUpOutput };
  const npmScript = process.env.npm_execpath;
  if (npmScript?.endsWith('npm-cli.js')) return run(process.execPath, [npmScript, ...args], options);
  // On Windows npm is a batch file, which only a shell can start.
  return run(`npm ${args.join(' ')}`, [], { ...options, shell: true });
}

export function stop(reason) {
  console.error(reason);
  process.exit(1);
}
