import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { fromRoot, projectRoot } from '../../build/paths.mjs';
import { newPc } from './launch.ts';
import { runMainJob, signInAsAdmin } from './main-job.ts';
import { execute, serveWith } from './processes.ts';

const npm = (args, cwd) => execute('npm', args, { cwd });

/** Stands in for the registry. Development packages stay behind, so the product cannot lean on one. */
function copyRuntimePackages(folder) {
  const { packages } = JSON.parse(readFileSync(fromRoot('package-lock.json'), 'utf8'));
  for (const [path, { dev }] of Object.entries(packages)) {
    if (!path || dev || !existsSync(fromRoot(path))) continue;
    const filter = (source) => source !== fromRoot(path, 'node_modules');
    cpSync(fromRoot(path), join(folder, path), { recursive: true, filter });
  }
}

test('installed from its tarball, Hauldesk runs the main job and keeps it over a restart', async ({ skip }) => {
  skip(process.platform === 'win32', 'Windows has no signal to stop npx with');
  const folder = newPc();
  const packed = await npm(['pack', '--ignore-scripts', '--json', '--pack-destination', folder], projectRoot);
  const [{ filename }] = Object.values(JSON.parse(packed.stdout));
  writeFileSync(join(folder, 'package.json'), '{ "private": true }');
  copyRuntimePackages(folder);
  // npm fetches again any package whose commands are not linked.
  await npm(['rebuild', '--ignore-scripts'], folder);
  await npm(['install', '--offline', '--no-audit', '--no-fund', `./${filename}`], folder);

  const serve = () => serveWith('npx', ['--offline', 'hauldesk', 'serve', '--data', 'data'], { cwd: folder });
  const server = await serve();
  const job = await runMainJob(await server.setupUrl());
  // Stopping npx must stop the server too, or the folder would still be locked.
  await server.stop();

  const admin = await signInAsAdmin((await serve()).origin);
  expect(await admin('GET', `/api/jobs/${job.id}`)).toMatchObject({ weightLbs: 5000, photos: job.photos });
}, 480_000);
