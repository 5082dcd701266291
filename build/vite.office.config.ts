import { rmSync } from 'node:fs';
import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';
import { browserTargets } from './oldest-browsers.ts';
import { fromRoot } from './paths.mjs';

// Vite's own `emptyOutDir` would take the driver app in dist/renderer/mobile with it.
const removeOldAssets: Plugin = {
  name: 'remove-old-assets',
  apply: 'build',
  renderStart: () => rmSync(fromRoot('dist/renderer/assets'), { recursive: true, force: true }),
};

export default defineConfig({
  root: fromRoot('renderer/office'),
  cacheDir: fromRoot('node_modules/.vite/office'),
  plugins: [react(), removeOldAssets],
  build: {
    target: browserTargets,
    outDir: fromRoot('dist/renderer'),
    emptyOutDir: false,
    // The content security policy allows no data: fonts or scripts.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    chunkSizeWarningLimit: 1200,
    rolldownOptions: { output: { codeSplitting: { groups: [{ name: 'texts', test: /shared[\\/]locales/ }] } } },
  },
});
