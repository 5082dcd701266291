import fs from 'node:fs/promises';
import { expect, test } from 'vitest';
import { addWork, customerNames, photoOf, restore } from '#tests/support/backups.ts';
import { startTestCompany } from '#tests/support/company.ts';
import { spyOnFileSystem } from '#tests/support/file-system.ts';

/** Stands in for a virus scanner, which has each file and folder open when it is first renamed, synced or removed. */
function startScanner() {
  const scanned = new Set();
  for (const name of ['rename', 'open', 'rm'] as const) {
    const real = fs[name];
    spyOnFileSystem(name).mockImplementation(async (path, more) => {
      // Reading is not refused, and the test's own clearing up is no part of the product.
      const isFree =
        (name === 'open' && more !== 'r+') || !/hauldesk-test-\w+[\\/]/.test(path) || scanned.has(`${name} ${path}`);
      if (isFree) return real(path, more);
      scanned.add(`${name} ${path}`);
      throw Object.assign(new Error(`${path} is held`), { code: 'EBUSY' });
    });
  }
  return scanned;
}

test('uploads, backups and restores wait for another program to let go of a file', async () => {
  const scanned = startScanner();
  await using company = await startTestCompany();
  const { admin } = company;
  const early = await addWork(admin, 'Early', 1);
  const { path } = await admin.ok.post('/api/backups');
  await addWork(admin, 'Late', 2);

  await restore(admin, { path });

  expect(scanned.size).toBeGreaterThan(0);
  expect(await customerNames(admin)).toEqual(['Early']);
  expect(await photoOf(admin, early.job)).toEqual(early.bytes);
});
