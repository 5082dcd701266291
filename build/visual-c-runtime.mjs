import { copyFileSync, globSync } from 'node:fs';
import { dirname, join } from 'node:path';

const libraries = ['vcruntime140.dll', 'vcruntime140_1.dll'];

/**
 * The password and picture packages need Microsoft's C runtime, which neither Windows nor Electron includes.
 * Windows looks for it beside the binary that asks, not beside Hauldesk.exe.
 */
export function afterPack({ electronPlatformName, appOutDir }) {
  if (electronPlatformName !== 'win32') return;
  for (const binary of globSync('resources/app.asar.unpacked/**/*-msvc.node', { cwd: appOutDir })) {
    for (const library of libraries) {
      copyFileSync(join(process.env.SystemRoot, 'System32', library), join(appOutDir, dirname(binary), library));
    }
  }
}
