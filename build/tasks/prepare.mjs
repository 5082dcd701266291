import { ensureBuilt } from './build.mjs';

/** npm calls this before it packs a tarball, which is also how it installs from a git URL. */
export default async function prepare() {
  await ensureBuilt();
  return 0;
}
