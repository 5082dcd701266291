import { ensureBuilt } from './build.mjs';
import { runTool } from './tools.mjs';

/** Makes this system's installer in release/. */
export default async function makeInstaller(args) {
  await ensureBuilt();
  return runTool('electron-builder', 'electron-builder', ['-c', 'build/electron-builder.yml', '-p', 'never', ...args]);
}
