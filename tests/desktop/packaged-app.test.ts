import { existsSync, globSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join } from 'node:path';
import { extractAll } from '@electron/asar';
import { expect, onTestFinished, test, vi } from 'vitest';
import { fromRoot, projectRoot } from '../../build/paths.mjs';
import { afterPack } from '../../build/visual-c-runtime.mjs';
import { newPc } from './launch.ts';
import { connectAsPhone, runMainJob } from './main-job.ts';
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

/** What a packaged module asks for and would not find, however rarely it is loaded. */
function missingPackages(app) {
  return globSync(['package.json', '**/node_modules/{*,@*/*}/package.json'], { cwd: app }).flatMap((path) => {
    const { dependencies, peerDependencies, peerDependenciesMeta } = JSON.parse(readFileSync(join(app, path), 'utf8'));
    const folders = createRequire(join(app, path)).resolve.paths('any-package');
    return Object.keys({ ...dependencies, ...peerDependencies })
      .filter((name) => !name.startsWith('@types/') && !peerDependenciesMeta?.[name]?.optional)
      .filter((name) => !folders.some((folder) => existsSync(join(folder, name))))
      .map((name) => `${path} needs ${name}`);
  });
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
  expect(missingPackages(app)).toEqual([]);

  const command = [join(app, 'dist/server/main.js'), 'serve', '--data', 'data'];
  const server = await serveWith(process.execPath, command, { cwd: folder });
  await runMainJob(await server.setupUrl());
  await connectAsPhone(server.origin);
});

test('on Windows, the C runtime is put beside each binary that needs it', () => {
  const folder = newPc();
  const packageFolder = join(folder, 'app/resources/app.asar.unpacked/node_modules/@node-rs/argon2-win32-x64-msvc');
  const runtime = ['vcruntime140.dll', 'vcruntime140_1.dll'];
  const binary = join(packageFolder, 'argon2.win32-x64-msvc.node');
  for (const path of [binary, ...runtime.map((name) => join(folder, 'System32', name))]) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, '');
  }
  vi.stubEnv('SystemRoot', folder);
  onTestFinished(() => void vi.unstubAllEnvs());

  afterPack({ electronPlatformName: 'win32', appOutDir: join(folder, 'app') });

  expect(globSync('*.dll', { cwd: packageFolder }).toSorted()).toEqual(runtime);
});
