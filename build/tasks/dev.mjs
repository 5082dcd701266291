import { existsSync } from 'node:fs';
import { build, createServer } from 'vite';
import electron from 'vite-plugin-electron';
import { run } from '../bootstrap/programs.mjs';
import { findWindowObstacle } from '../electron-runtime.mjs';
import { fromRoot, projectRoot } from '../paths.mjs';
import { ensureBuilt, forgetBuild } from './build.mjs';
import { runHauldesk } from './tools.mjs';

// Its own folder and ports, so that it can run beside a real Hauldesk.
const dataFolder = fromRoot('.dev/data');
const serverFlags = ['--data', dataFolder, '--port', '4880', '--https-port', '4881'];
// The Host header is passed on as it is, because the server compares it with Origin.
const server = { target: 'http://127.0.0.1:4880', changeOrigin: false };

async function desktopPlugin() {
  const { electronBundles } = await import('../electron-bundles.ts');
  const onstart = ({ startup }) => startup([projectRoot, ...serverFlags, '--profile', fromRoot('.dev/profile')]);
  return electron(electronBundles.map((bundle) => ({ ...bundle, onstart })));
}

/** The office app reloads as it is edited, the driver app is rebuilt, and the server restarts. */
export default async function dev(args) {
  await ensureBuilt();
  // Development bundles are about to go into dist/, and must never be served or packaged as the real ones.
  forgetBuild();
  if (!existsSync(dataFolder)) await runHauldesk(['seed', '--data', dataFolder]);
  const hasWindow = !args.includes('--headless') && !findWindowObstacle();

  const office = await createServer({
    configFile: fromRoot('build/vite.office.config.ts'),
    clearScreen: false,
    plugins: hasWindow ? [await desktopPlugin()] : [],
    server: { proxy: { '/api/': server, '/mobile': server } },
  });
  await office.listen();
  office.printUrls();
  await build({ configFile: fromRoot('build/vite.driver.config.ts'), logLevel: 'error', build: { watch: {} } });
  if (hasWindow) return 0;

  const watchFlags = ['--watch', '--watch-preserve-output'];
  process.exit(await run(process.execPath, [...watchFlags, fromRoot('server/cli/main.ts'), 'serve', ...serverFlags]));
}
