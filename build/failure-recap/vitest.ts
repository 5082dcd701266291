import type { Reporter } from 'vitest/node';
import { noteFailure } from './notes.mjs';

export const vitestRecap: Reporter = {
  onTestRunEnd(modules, unhandledErrors) {
    for (const module of modules) {
      const file = module.moduleId;
      for (const suite of [module, ...module.children.allSuites()]) {
        for (const { message } of suite.errors()) noteFailure({ file, message });
      }
      for (const test of module.children.allTests('failed')) {
        noteFailure({ file, title: test.fullName, message: test.result().errors?.[0]?.message });
      }
    }
    for (const { message } of unhandledErrors) noteFailure({ message });
  },
};
