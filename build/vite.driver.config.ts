import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { browserTargets } from './oldest-browsers.ts';
import { fromRoot } from './paths.mjs';

const SCRIPT_BUDGET_BYTES = 200_000;
const iconSizes = [192, 512];

/** A driver may first load the app on one bar of signal. */
const scriptBudget: Plugin = {
  name: 'script-budget',
  writeBundle(_options, bundle) {
    const scripts = Object.values(bundle).filter((file) => file.type === 'chunk');
    const bytes = scripts.reduce((sum, script) => sum + gzipSync(script.code).length, 0);
    if (bytes > SCRIPT_BUDGET_BYTES) {
      this.error(`The driver app has ${bytes} bytes of gzipped JavaScript; the limit is ${SCRIPT_BUDGET_BYTES}.`);
    }
  },
};

const homeScreenIcons: Plugin = {
  name: 'home-screen-icons',
  generateBundle() {
    for (const fileName of iconSizes.map((size) => `icon-${size}.png`)) {
      this.emitFile({ type: 'asset', fileName, source: readFileSync(fromRoot('build/icons', fileName)) });
    }
  },
};

const installable = VitePWA({
  strategies: 'injectManifest',
  srcDir: '.',
  filename: 'service-worker.ts',
  injectRegister: false,
  injectManifest: { globPatterns: ['**/*.{html,js,css,svg}'], rollupFormat: 'iife', target: browserTargets },
  manifest: {
    name: 'Hauldesk',
    short_name: 'Hauldesk',
    description: undefined,
    start_url: '/mobile',
    scope: '/mobile',
    display: 'standalone',
    background_color: '#0a171e',
    theme_color: '#0a171e',
    icons: iconSizes.map((size) => ({
      src: `icon-${size}.png`,
      sizes: `${size}x${size}`,
      type: 'image/png',
      purpose: 'any maskable',
    })),
  },
});

export default defineConfig({
  root: fromRoot('renderer/driver'),
  base: '/mobile/',
  cacheDir: fromRoot('node_modules/.vite/driver'),
  plugins: [react(), homeScreenIcons, installable, scriptBudget],
  build: {
    target: browserTargets,
    outDir: fromRoot('dist/renderer/mobile'),
    emptyOutDir: true,
    assetsInlineLimit: 0,
    reportCompressedSize: false,
  },
});
