import fs from 'node:fs/promises';
import { expect, test } from 'vitest';
import { addWork, customerNames, photoOf, restore } from '#tests/support/backups.ts';
import { startTestCompany } from '#tests/support/company.ts';
import { spyOnFileSystem } from '#tests/support/file-system.ts';

/** Stands in for a virus scanner, which has each new file and folder open when it is first renamed. */
function startScanner() {
  const { rename } = fs;
  const scanned = new Set();
  spyOnFileSystem('rename').mockImplementation(async (from, to) => {
    if (scanned.has(from)) return rename(from, to);
    scanned.add(from);
    throw Object.assign(new Error(`${from} is held`), { code: 'EBUSY' });
  });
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
