import { defineConfig } from 'vitest/config';
import { vitestRecap } from './failure-recap/vitest.ts';
import { projectRoot } from './paths.mjs';

// For tests/windows, tests/webkit and tests/hledger. `--dir` picks one.
export default defineConfig({
  root: projectRoot,
  test: {
    fileParallelism: false,
    reporters: ['verbose', vitestRecap],
    testTimeout: 240_000,
    hookTimeout: 240_000,
    expect: { poll: { timeout: 30_000 } },
  },
});
