// Finds what `.ci/install-engines` installs for the Windows, WebKit and hledger suites, and says why a suite cannot run.
import { existsSync, globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { cacheFolder } from './bootstrap/node-runtime.mjs';
import { findProgram } from './bootstrap/programs.mjs';
import { fromRoot } from './paths.mjs';

export const windowsFiles = {
  node: join(cacheFolder, 'windows/node/node.exe'),
  packages: join(cacheFolder, 'windows/packages'),
  randomLibrary: join(cacheFolder, 'windows/bcryptprimitives.dll'),
};

export const findMiniBrowser = () => globSync('/usr/lib/*/webkit2gtk-4.*/MiniBrowser').toSorted().at(-1);

function hasCurrentWindowsPackages() {
  const installed = join(windowsFiles.packages, 'package-lock.json');
  return existsSync(installed) && readFileSync(installed).equals(readFileSync(fromRoot('package-lock.json')));
}

function obstacleAmong(needs) {
  if (process.platform !== 'linux' || process.arch !== 'x64') return 'it runs only on x64 Linux';
  const missing = Object.keys(needs).filter((name) => !needs[name]);
  return missing.length > 0 ? `it needs ${missing.join(', ')}: run .ci/install-engines` : undefined;
}

export const findWindowsObstacle = () =>
  obstacleAmong({
    Wine: findProgram('wine') && findProgram('wineserver'),
    'Node for Windows': existsSync(windowsFiles.node),
    "this lockfile's packages for Windows": hasCurrentWindowsPackages(),
    'bcryptprimitives.dll': existsSync(windowsFiles.randomLibrary),
  });

export const findWebKitObstacle = () =>
  obstacleAmong({
    WebKitWebDriver: findProgram('WebKitWebDriver') && findMiniBrowser(),
    Xvfb: findProgram('xvfb-run') && findProgram('xauth'),
  });

export const findHledgerObstacle = () =>
  findProgram('hledger') ? undefined : 'it needs hledger: run .ci/install-engines';
