import { expect, test, vi } from 'vitest';
import { addWork, customerNames, photoOf, restore } from '#tests/support/backups.ts';
import { startTestCompany } from '#tests/support/company.ts';

// Stands in for a virus scanner, which has each new file and folder open when it is first renamed.
vi.mock('node:fs/promises', async (importOriginal) => {
  const fs = await importOriginal();
  const scanned = new Set();
  async function rename(from, to) {
    if (scanned.has(from)) return fs.rename(from, to);
    scanned.add(from);
    throw Object.assign(new Error(`${from} is held`), { code: 'EBUSY' });
  }
  return { ...fs, rename };
});

test('uploads, backups and restores wait for another program to let go of a file', async () => {
  await using company = await startTestCompany();
  const { admin } = company;
  const early = await addWork(admin, 'Early', 1);
  const { path } = await admin.ok.post('/api/backups');
  await addWork(admin, 'Late', 2);

  await restore(admin, { path });

  expect(await customerNames(admin)).toEqual(['Early']);
  expect(await photoOf(admin, early.job)).toEqual(early.bytes);
});
