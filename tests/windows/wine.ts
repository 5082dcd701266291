// A Windows PC of the suite's own: a new Wine prefix, with the npm package unpacked on its C: drive.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, constants, cpSync, existsSync, mkdirSync, mkdtempSync, openSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { onTestFinished, vi } from 'vitest';
import { windowsFiles } from '../../build/engines.mjs';
import { projectRoot } from '../../build/paths.mjs';

export const HOME = String.raw`C:\Peña Hauling`;

const execute = promisify(execFile);

export function newWindowsPc() {
  const folder = mkdtempSync(join(tmpdir(), 'hauldesk-wine-'));
  const driveC = join(folder, 'prefix/drive_c');
  const env = {
    PATH: process.env.PATH,
    HOME: folder,
    TMPDIR: folder,
    // Wine reads file names in the locale's encoding.
    LC_ALL: 'C.UTF-8',
    WINEPREFIX: join(folder, 'prefix'),
    WINEDEBUG: '-all',
    // A new prefix would offer to download .NET and a browser engine.
    WINEDLLOVERRIDES: 'mscoree,mshtml,winemenubuilder.exe=',
  };

  // Wine's programs outlive their parent. This shell ends them when its input closes, so also if the tests are killed.
  const cleaner = spawn('sh', ['-c', 'read _; wineserver -k; wineserver -w; rm -rf "$0"', folder], {
    env,
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  const cleaned = once(cleaner, 'exit');

  /** Where Linux sees a path of the C: drive. */
  const fromLinux = (path) => join(driveC, ...path.split('\\').slice(1));

  async function install() {
    await execute('wine', ['wineboot', '--init'], { env });
    await execute('wine', ['winecfg', '-v', 'win10'], { env });
    const randomLibrary = join(driveC, 'windows/system32/bcryptprimitives.dll');
    if (!existsSync(randomLibrary)) cpSync(windowsFiles.randomLibrary, randomLibrary);

    const app = fromLinux(`${HOME}\\hauldesk`);
    mkdirSync(app, { recursive: true });
    const packed = await execute('npm', ['pack', '--ignore-scripts', '--json', '--pack-destination', folder], {
      cwd: projectRoot,
    });
    const [{ filename }] = Object.values(JSON.parse(packed.stdout));
    await execute('tar', ['-xzf', join(folder, filename), '--strip-components=1', '-C', app]);
    const copy = { recursive: true, mode: constants.COPYFILE_FICLONE, verbatimSymlinks: true };
    cpSync(join(windowsFiles.packages, 'node_modules'), join(app, 'node_modules'), copy);
  }

  let launchCount = 0;
  function launch(args) {
    // Under Wine, Node cannot use a Linux pipe as a standard stream.
    const outputFile = join(folder, `output-${(launchCount += 1)}.txt`);
    const stream = openSync(outputFile, 'a+');
    const child = spawn('wine', [windowsFiles.node, `${HOME}\\hauldesk\\build\\hauldesk.mjs`, ...args], {
      env,
      cwd: fromLinux(HOME),
      stdio: [stream, stream, stream],
    });
    closeSync(stream);

    const output = () => readFileSync(outputFile, 'utf8');
    const ended = once(child, 'exit').then(([code]) => ({ code, output: output() }));
    function kill() {
      child.kill('SIGKILL');
      return ended;
    }
    onTestFinished(kill);
    return { output, ended, kill };
  }

  async function serve(dataDir) {
    const { output, kill } = launch(['serve', '--data', dataDir, '--host', '127.0.0.1', '--port', '0']);
    function readyUrl() {
      const ready = /^Hauldesk is ready at (\S+)\s/m.exec(output());
      if (!ready) throw new Error(`The server printed only: ${output()}`);
      return ready[1];
    }
    const url = await vi.waitFor(readyUrl, { timeout: 60_000 });
    return { url, setupToken: /\/setup\?token=(\S+)/.exec(output())?.[1], kill };
  }

  return {
    install,
    fromLinux,
    serve,
    /** Runs the `hauldesk` command to its end. */
    hauldesk: (...args) => launch(args).ended,
    async close() {
      cleaner.stdin.end();
      await cleaned;
    },
  };
}
