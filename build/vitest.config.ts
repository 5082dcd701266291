import { defineConfig } from 'vitest/config';
import { projectRoot } from './paths.mjs';

export default defineConfig({
  root: projectRoot,
  test: {
    include: ['{build,electron,renderer,server,shared,tests}/**/*.test.{ts,tsx}'],
    exclude: ['tests/{windows,webkit}/**'],
    // Tests start real servers and hash real passwords, also on a busy two-core machine.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000 } },
    // It imports `electron`, and must get the desktop tests' stand-in.
    server: { deps: { inline: ['electron-store'] } },
  },
});
