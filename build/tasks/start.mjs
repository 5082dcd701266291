import { constants } from 'node:os';
import { run } from '../bootstrap/programs.mjs';
import { findElectron, findWindowObstacle } from '../electron-runtime.mjs';
import { projectRoot } from '../paths.mjs';
import { ensureBuilt } from './build.mjs';
import { runHauldesk, userFolder } from './tools.mjs';

// How Electron ends when the system lacks a library (127), or the display or sandbox is unusable.
const { SIGTRAP, SIGABRT, SIGSEGV } = constants.signals;
const cannotRunCodes = [127, 128 + SIGTRAP, 128 + SIGABRT, 128 + SIGSEGV];

export default async function start(args, desktopArgs = []) {
  await ensureBuilt();
  const flags = args.filter((arg) => arg !== '--headless');
  if (args.includes('--headless') || args.includes('--help')) return runHauldesk(['serve', ...flags]);

  let obstacle = findWindowObstacle();
  if (!obstacle) {
    // Terminals inside editors set this, and it would turn Electron into plain Node.
    const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined };
    const exitCode = await run(findElectron(), [projectRoot, ...flags, ...desktopArgs], { cwd: userFolder, env });
    if (!cannotRunCodes.includes(exitCode)) return exitCode;
    obstacle = 'Electron does not run on this system';
  }
  console.log(`No desktop window, because ${obstacle}. The same Hauldesk runs in a browser.`);
  return runHauldesk(flags);
}
