import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { run, setUpOutput, stop } from '../bootstrap/programs.mjs';
import { fromRoot, projectRoot } from '../paths.mjs';

const stampFile = fromRoot('dist/sources.sha256');

function hashSources() {
  const sources = ['build', 'electron', 'renderer', 'server', 'shared'].flatMap((folder) =>
    readdirSync(fromRoot(folder), { recursive: true }).map((path) => join(folder, path)),
  );
  const hash = createHash('sha256');
  for (const path of ['package.json', 'package-lock.json', ...sources.toSorted()]) {
    if (statSync(fromRoot(path)).isFile()) hash.update(path).update(readFileSync(fromRoot(path)));
  }
  return hash.digest('hex');
}

export default async function build() {
  console.error('Building Hauldesk.');
  const sourcesHash = hashSources();
  rmSync(fromRoot('dist'), { recursive: true, force: true });
  const exitCode = await run(process.execPath, [fromRoot('build/build.mjs')], { cwd: projectRoot, stdio: setUpOutput });
  if (exitCode === 0) writeFileSync(stampFile, sourcesHash);
  return exitCode;
}

export const forgetBuild = () => rmSync(stampFile, { force: true });

export const isBuildCurrent = () => existsSync(stampFile) && readFileSync(stampFile, 'utf8') === hashSources();

export async function ensureBuilt() {
  if (isBuildCurrent()) return;
  if ((await build()) !== 0) stop('Hauldesk could not be built. The cause is above.');
}
