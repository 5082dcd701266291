import type { ElectronOptions } from 'vite-plugin-electron';
import manifest from '../package.json' with { type: 'json' };
import { bundledPackages } from './bundled-packages.ts';
import { fromRoot, projectRoot } from './paths.mjs';

// Not minified: stack traces end up in the log, where they must be readable.
const output = { outDir: fromRoot('dist/electron'), emptyOutDir: false, minify: false };
const dependencies = Object.keys(manifest.dependencies)
  .filter((name) => !bundledPackages.includes(name))
  .map((name) => new RegExp(`^${name}(/|$)`));

const main: ElectronOptions = {
  entry: fromRoot('electron/main.ts'),
  vite: {
    root: projectRoot,
    build: {
      ...output,
      rolldownOptions: { external: dependencies, output: { chunkFileNames: '[name]-[hash].js' } },
    },
  },
};

// A sandboxed preload script cannot be an ES module.
const preload: ElectronOptions = {
  vite: {
    root: projectRoot,
    build: {
      ...output,
      lib: { entry: fromRoot('electron/preload.ts'), formats: ['cjs'], fileName: () => 'preload.cjs' },
    },
  },
};

export const electronBundles = [preload, main];
