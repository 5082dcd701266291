import { run } from '../bootstrap/programs.mjs';
import { fromRoot } from '../paths.mjs';
import { ensureBuilt } from './build.mjs';

export default async function bench(parts) {
  await ensureBuilt();
  return run(process.execPath, [fromRoot('tests/bench/run.ts'), ...parts]);
}
