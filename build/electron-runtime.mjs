import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { fromRoot } from './paths.mjs';

const DOWNLOAD_TIMEOUT_MS = 10 * 60_000;

/** Electron's executable, if it has been downloaded. Importing the package would set off that download. */
export function findElectron() {
  const pathFile = fromRoot('node_modules/electron/path.txt');
  const executable = existsSync(pathFile) && fromRoot('node_modules/electron/dist', readFileSync(pathFile, 'utf8'));
  return executable && existsSync(executable) ? executable : undefined;
}

export function hasDisplay() {
  return process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);
}

/** Downloads Electron's runtime if a window could open here. Returns the reason if none can. */
export function findWindowObstacle() {
  if (!hasDisplay()) return 'there is no display';
  if (process.getuid?.() === 0) return "Electron's sandbox does not run as root";
  if (!findElectron()) {
    console.error("Downloading Electron's runtime, once.");
    const installer = fromRoot('node_modules/electron/install.js');
    spawnSync(process.execPath, [installer], { stdio: 'ignore', timeout: DOWNLOAD_TIMEOUT_MS });
  }
  return findElectron() ? undefined : "Electron's runtime could not be downloaded";
}
