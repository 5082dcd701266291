import { existsSync, globSync, mkdirSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { extractAll } from '@electron/asar';
import { expect, test } from 'vitest';
import { fromRoot, projectRoot } from '../../build/paths.mjs';
import { newPc } from './launch.ts';
import { runMainJob } from './main-job.ts';
import { execute, serveWith } from './processes.ts';

/** electron-builder makes the real app.asar around a placeholder, which spares it the runtime's download. */
async function packageApp(folder) {
  const runtime = join(folder, 'runtime');
  mkdirSync(join(runtime, 'resources'), { recursive: true });
  writeFileSync(join(runtime, 'electron'), '');

  const config = join(folder, 'config.json');
  const overrides = { electronDist: runtime, electronFuses: null, directories: { output: folder } };
  writeFileSync(config, JSON.stringify({ extends: fromRoot('build/electron-builder.yml'), ...overrides }));
  const builder = [fromRoot('node_modules/electron-builder/cli.js'), '--linux', 'dir', '-c', config, '-p', 'never'];
  await execute(process.execPath, builder, { cwd: projectRoot, env: { ...process.env, NO_UPDATE_NOTIFIER: '1' } });
  return join(folder, globSync('linux*unpacked/resources/app.asar', { cwd: folder })[0]);
}

test('the server runs the main job out of the packaged app.asar', { timeout: 480_000 }, async ({ skip }) => {
  skip(process.platform !== 'linux', 'only the Linux package can be made without the Electron runtime');
  const folder = newPc();
  const archive = await packageApp(folder);
  const app = join(folder, 'app');
  extractAll(archive, app);

  const binariesIn = (cwd) => globSync('**/*.node', { cwd }).map((path) => basename(path));
  const platform = `linux-${process.arch}`;
  const binaries = [`argon2.${platform}-gnu.node`, `image.${platform}-gnu.node`, `${platform}.node`];
  expect(binariesIn(app).toSorted()).toEqual(binaries);
  expect(binariesIn(`${archive}.unpacked`).toSorted()).toEqual(binaries);
  const pagesIn = (root) => globSync('dist/renderer/**/*.*', { cwd: root }).toSorted();
  expect(pagesIn(`${archive}.unpacked`)).toEqual(pagesIn(app));
  const shellFiles = ['dist/electron/main.js', 'dist/electron/preload.cjs', 'build/icons/icon.png'];
  expect(shellFiles.filter((path) => !existsSync(join(app, path)))).toEqual([]);

  const command = [join(app, 'dist/server/main.js'), 'serve', '--data', 'data'];
  const server = await serveWith(process.execPath, command, { cwd: folder });
  await runMainJob(await server.setupUrl());
});
