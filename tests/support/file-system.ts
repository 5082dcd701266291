import fs from 'node:fs/promises';
import { syncBuiltinESMExports } from 'node:module';
import { onTestFinished, vi } from 'vitest';

/** A spy on a function of `node:fs/promises` until the test ends, which also reaches code that imported it by name. */
export function spyOnFileSystem<Name extends keyof typeof fs>(name: Name) {
  const spy = vi.spyOn(fs, name);
  syncBuiltinESMExports();
  onTestFinished(() => {
    spy.mockRestore();
    syncBuiltinESMExports();
  });
  return spy;
}
