import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { fromRoot } from '../paths.mjs';
import { findProgram, run, runNpm, setUpOutput, stop } from './programs.mjs';

const PARENT_CHECK_MS = 200;
const isWindows = process.platform === 'win32';
const cacheHome = process.env.XDG_CACHE_HOME || process.env.LOCALAPPDATA || join(homedir(), '.cache');
export const cacheFolder = join(cacheHome, 'hauldesk');
const condaFolder = join(cacheFolder, 'node-conda');
const npmFolder = join(cacheFolder, 'node-npm');
const condaNode = join(condaFolder, isWindows ? 'node.exe' : 'bin/node');
const npmNode = join(npmFolder, 'node_modules/node/bin', isWindows ? 'node.exe' : 'node');
const nodeLink = fromRoot('node_modules/.bin/node');

/** better-sqlite3 crashes with a segfault on anything older than 22.12. */
export function isSupportedNode(version) {
  const [major, minor] = version.split('.').map(Number);
  return major > 22 || (major === 22 && minor >= 12);
}

function isWorkingNode(path) {
  const { stdout } = spawnSync(path, ['--print', 'process.versions.node'], { encoding: 'utf8' });
  return isSupportedNode(stdout ?? '');
}

async function fetchNode() {
  const micromamba = findProgram('micromamba');
  if (micromamba) {
    console.error(`Node ${process.versions.node} is too old. Fetching Node 24 from conda-forge into ${condaFolder}.`);
    rmSync(condaFolder, { recursive: true, force: true });
    const args = ['create', '-q', '-y', '-p', condaFolder, '-c', 'conda-forge', 'nodejs=24'];
    await run(micromamba, args, { stdio: setUpOutput });
    if (isWorkingNode(condaNode)) return condaNode;
  }

  console.error(`Node ${process.versions.node} is too old. Using the npm package "node", a third party's Node 24.`);
  mkdirSync(npmFolder, { recursive: true });
  const manifest = { private: true, dependencies: { node: '24' }, allowScripts: { node: true } };
  writeFileSync(join(npmFolder, 'package.json'), JSON.stringify(manifest));
  await runNpm(['install', '--prefix=.', '--no-audit', '--no-fund', '--loglevel=error'], npmFolder);
  return isWorkingNode(npmNode) ? npmNode : undefined;
}

/** The path of a Node that can run Hauldesk, for when the running one cannot. */
export async function findNewerNode() {
  const node = [nodeLink, condaNode, npmNode].find(isWorkingNode) ?? (await fetchNode().catch(() => undefined));
  if (!node) stop('Hauldesk needs a newer Node. Install Node 24 from https://nodejs.org and run this again.');
  return realpathSync(node);
}

/** Gives every npm script and `npx` call in a checkout the same Node. Windows allows links only to administrators. */
export function linkNode(node) {
  if (isWindows || existsSync(nodeLink)) return;
  rmSync(nodeLink, { force: true });
  symlinkSync(node, nodeLink);
}

/** Runs a script on the given Node. The script must call `stopWithParent`. */
export function runOnNode(node, args, options = {}) {
  process.env.PATH = `${dirname(node)}${delimiter}${process.env.PATH}`;
  return run(node, args, { stdio: ['inherit', 'inherit', 'inherit', 'ipc'], ...options });
}

/** A launcher that is killed must not leave a server behind, holding the port and the data folder. */
export function stopWithParent() {
  const stopSelf = () => process.kill(process.pid, 'SIGTERM');
  if (process.channel) {
    process.once('disconnect', stopSelf).channel.unref();
  } else if (/^['"]?(hauldesk|node build\/run\.mjs)/.test(process.env.npm_lifecycle_script ?? '')) {
    // npm and npx put a shell in between, which dies of a stop signal without passing it on.
    const parentId = process.ppid;
    const watch = setInterval(() => {
      if (process.ppid === parentId) return;
      clearInterval(watch);
      stopSelf();
    }, PARENT_CHECK_MS).unref();
  }
}
