import { globSync } from 'node:fs';
import { basename } from 'node:path';
import { defineConfig } from 'vite';
import { bundledPackages } from './bundled-packages.ts';
import { fromRoot, projectRoot } from './paths.mjs';

const workers = globSync('server/**/*.worker.ts', { cwd: projectRoot }).map((path): [string, string] => [
  basename(path, '.ts'),
  fromRoot(path),
]);

export default defineConfig({
  root: projectRoot,
  publicDir: false,
  ssr: { noExternal: bundledPackages },
  build: {
    ssr: true,
    target: 'node22',
    outDir: fromRoot('dist/server'),
    rolldownOptions: {
      input: { main: fromRoot('server/cli/main.ts'), ...Object.fromEntries(workers) },
      output: { entryFileNames: '[name].js', chunkFileNames: '[name]-[hash].js' },
    },
  },
});
