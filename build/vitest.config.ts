import { availableParallelism } from 'node:os';
import { normalizePath } from 'vite';
import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';
import { vitestRecap } from './failure-recap/vitest.ts';
import { fromRoot, projectRoot } from './paths.mjs';

// Every process and worker thread that the tests start would otherwise compile the server anew.
process.env.NODE_COMPILE_CACHE ??= fromRoot('node_modules/.cache/node');

const rootPattern = normalizePath(projectRoot).replace(/[^\w/]/g, '\\$&');
const serverSource = new RegExp(`^${rootPattern}(server|shared)/(?!.*\\.test\\.ts$)`);

const isLong = ({ moduleId }: TestSpecification) => /hostile-input|phones-faults/.test(moduleId);

/** A file that takes minutes must start first, or it would run on alone at the end. */
class LongFilesFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]) {
    return (await super.sort(files)).toSorted((first, second) => Number(isLong(second)) - Number(isLong(first)));
  }
}

export default defineConfig({
  root: projectRoot,
  test: {
    // One more than the cores, since a test often waits for the disk or a timer.
    maxWorkers: availableParallelism() + 1,
    // Tests start real servers and hash real passwords, also on a busy two-core machine.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000 } },
    sequence: { sequencer: LongFilesFirst },
    restoreMocks: true,
    reporters: ['default', vitestRecap],
    projects: [
      {
        extends: true,
        test: {
          name: 'main',
          include: ['{build,electron,renderer,server,shared,tests}/**/*.test.{ts,tsx}'],
          exclude: ['tests/{desktop,windows,webkit,hledger}/**'],
          // Loading the server takes longer than most files' tests, so a worker loads it once, and as Node does.
          isolate: false,
          server: { deps: { external: [serverSource] } },
        },
      },
      {
        extends: true,
        test: {
          name: 'desktop',
          include: ['tests/desktop/**/*.test.ts'],
          // It imports `electron`, and must get the stand-in.
          server: { deps: { inline: ['electron-store'] } },
        },
      },
    ],
  },
});
