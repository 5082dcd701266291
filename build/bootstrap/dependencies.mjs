import { existsSync, readFileSync } from 'node:fs';
import { fromRoot, projectRoot } from '../paths.mjs';
import { runNpm, stop } from './programs.mjs';

const readPackages = (path) => (existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')).packages : {});

/** Compares the lockfile with npm's own record of node_modules, so an install made by hand counts too. */
function isInstalled() {
  const installed = readPackages(fromRoot('node_modules/.package-lock.json'));
  return Object.entries(readPackages(fromRoot('package-lock.json'))).every(
    ([path, { version, optional }]) =>
      path === '' || installed[path]?.version === version || (optional && !installed[path]),
  );
}

export async function ensureDependencies() {
  if (isInstalled()) return;
  console.error('Installing the dependencies. This takes about a minute, once.');
  // No dependency needs its install script, and our own `prepare` would build before Node is sorted out.
  const flags = ['--include=dev', '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error'];
  if ((await runNpm(['ci', ...flags], projectRoot)) !== 0) {
    stop('The dependencies could not be installed. Check the internet connection and try again.');
  }
}
