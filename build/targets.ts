import { build } from 'vite';
import { build as buildForElectron } from 'vite-plugin-electron';
import { electronBundles } from './electron-bundles.ts';
import { fromRoot } from './paths.mjs';

const withConfig = (name: string) => () => build({ configFile: fromRoot('build', name), logLevel: 'warn' });

export const targets: Record<string, () => Promise<unknown>> = {
  office: withConfig('vite.office.config.ts'),
  driver: withConfig('vite.driver.config.ts'),
  server: withConfig('vite.server.config.ts'),
  electron: () =>
    Promise.all(
      electronBundles.map((bundle) => buildForElectron({ ...bundle, vite: { ...bundle.vite, logLevel: 'warn' } })),
    ),
};
