import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { restoreOffer } from '#server/rescue.ts';
import { damageDatabase, restore } from '#tests/support/backups.ts';
import { startBillingOffice } from '#tests/support/billing.ts';
import { startBooks } from '#tests/support/books.ts';
import { hauldesk } from '#tests/support/command.ts';
import { PASSWORD, startTestCompany } from '#tests/support/company.ts';

const lostIn = (admin) => admin.ok.get('/api/books/lost-invoices');
const numbersIn = async (admin) => (await lostIn(admin)).invoices.map(({ number }) => number);
const isPaused = async (person) => (await person.ok.get('/api/books')).isIssuingPaused;
const typed = ({ customer }, fields = {}) => ({
  customerId: customer.id,
  lines: [{ description: 'Hauling', amount: 200 }],
  ...fields,
});

/** Invoice 1001 is in the backup. 1002, 1003 (void) and 1004 came after it. */
async function startAhead() {
  const books = await startBooks();
  await books.invoice(100);
  const { path } = await books.admin.ok.post('/api/backups');
  await books.invoice(200, '2027-03-18');
  await books.clerk.ok.post(`/api/invoices/${(await books.invoice(300)).id}/void`, { reason: 'Twice' });
  await books.invoice(400);
  return Object.assign(books, { path });
}

test('after a restore each lost number is entered or skipped, in order, before any new invoice', async () => {
  await using books = await startAhead();
  const { admin, clerk, customer } = books;
  await restore(admin, { path: books.path });

  expect(await lostIn(admin)).toMatchObject({
    nextNumber: 1002,
    lastLostNumber: 1004,
    isComplete: true,
    invoices: [
      { number: 1002, customerName: customer.name, date: '2027-03-18', total: '200.00', isVoid: false },
      { number: 1003, total: '300.00', isVoid: true },
      { number: 1004, total: '400.00' },
    ],
  });
  expect((await clerk.post('/api/invoices', typed(books))).body.code).toBe('issuing_paused');
  expect((await admin.post('/api/books/resume')).status).toBe(409);

  const enter = (number) => admin.post('/api/books/lost-invoices', typed(books, { number, date: '2027-03-18' }));
  expect((await enter(1004)).body.fields.number).toContain('1002');
  expect((await enter(1002)).body).toMatchObject({ number: '1002', date: '2027-03-18', total: '200.00' });
  expect((await enter(1002)).status).toBe(400);

  const skip = (through, note = 'It was void') => admin.post('/api/books/gaps', { through, note });
  expect((await skip(1002)).body.fields).toHaveProperty('through');
  expect((await skip(1003, ' ')).body.fields).toHaveProperty('note');
  const gap = (await skip(1003)).body;
  expect(gap).toMatchObject({ first: 1003, last: 1003, cause: 'restore', note: 'It was void' });
  expect(await admin.ok.get('/api/books/gaps')).toEqual([gap]);

  await books.restart();
  expect(await numbersIn(admin)).toEqual([1004]);
  await enter(1004);
  await admin.ok.post('/api/books/resume');
  await admin.ok.post('/api/books/resume');
  expect((await books.invoice(500)).number).toBe('1005');
  expect([(await enter(1006)).status, (await skip(1010)).status]).toEqual([409, 409]);
});

test('a job billed as paid during the pause keeps its payment, and the next bill run invoices it', async () => {
  await using books = await startAhead();
  const { admin, clerk } = books;
  await restore(admin, { path: books.path });
  await books.approve(await books.done('drop-off', '2027-03-19'), 'paid');
  const run = { through: '2027-03-20', date: '2027-03-20' };
  expect((await clerk.post('/api/bill-runs', run)).body.code).toBe('issuing_paused');
  expect(await books.invoices()).toHaveLength(1);

  await admin.ok.post('/api/books/gaps', { through: 1004, note: 'Never sent' });
  await admin.ok.post('/api/books/resume');
  await clerk.ok.post('/api/bill-runs', run);
  expect(await books.invoices()).toMatchObject([
    { number: '1001', balance: '100.00' },
    { number: '1005', total: '450.00', status: 'paid' },
  ]);
});

test('a second restore remembers what the first lost, and undoing it loses nothing', async () => {
  await using books = await startAhead();
  const { admin } = books;
  const { path: latest } = await admin.ok.post('/api/backups');
  await restore(admin, { path: books.path });
  await restore(admin, { path: books.path });
  expect(await numbersIn(admin)).toEqual([1002, 1003, 1004]);

  await restore(admin, { path: latest });
  expect(await lostIn(admin)).toMatchObject({ nextNumber: 1005, lastLostNumber: null, isComplete: true, invoices: [] });
  await admin.ok.post('/api/books/resume');
  expect(await isPaused(admin)).toBe(false);
});

test('a backup from before invoicing was switched on pauses too, and goes on from the first lost number', async () => {
  await using office = await startBillingOffice();
  const { admin } = office;
  const { path } = await admin.ok.post('/api/backups');
  await restore(admin, { path });
  expect(await isPaused(admin)).toBe(false);

  await admin.ok.patch('/api/settings', { invoicing: { enabled: true, nextNumber: 7000 } });
  await admin.ok.post('/api/invoices', typed(office));
  await restore(admin, { path });
  expect(await admin.ok.get('/api/books')).toMatchObject({ isEnabled: false, isIssuingPaused: true });
  expect(await lostIn(admin)).toMatchObject({ nextNumber: 7000, lastLostNumber: 7000, hasBegun: false });
  await admin.ok.patch('/api/settings', { invoicing: { enabled: true } });
  expect((await admin.ok.post('/api/books/lost-invoices', typed(office, { number: 7000 }))).number).toBe('7000');
});

test('the command line pauses, and names the lost invoices', async () => {
  await using books = await startAhead();
  await books.stop();
  expect((await hauldesk(['restore', books.path, '--data', books.dataDir])).code).toBe(0);
  await books.restart();
  expect(await isPaused(books.clerk)).toBe(true);
  expect(await numbersIn(books.admin)).toEqual([1002, 1003, 1004]);
});

test.each([
  ['damaged', damageDatabase],
  ['gone', (folder) => rm(join(folder, 'hauldesk.db'))],
])('recovery from a database that is %s pauses, and says that more may be lost', async (_state, spoil) => {
  await using books = await startAhead();
  await books.stop();
  await spoil(books.dataDir);
  await restoreOffer(await books.restart().catch((error) => error)).restore();
  await books.restart();
  expect(await isPaused(books.clerk)).toBe(true);
  expect(await lostIn(books.admin)).toMatchObject({ isComplete: false, lastLostNumber: null });

  // Restoring again must not make it look as if nothing were missing.
  await restore(books.admin, { path: books.path });
  expect((await lostIn(books.admin)).isComplete).toBe(false);
});

test('a new PC pauses when it is restored from set-up', async () => {
  await using books = await startAhead();
  await using newPc = await startTestCompany({ setUp: false });
  const owner = newPc.anonymous();
  await restore(owner, { path: books.path, setupToken: newPc.server.services.setupToken }, '/api/setup/backups');
  await owner.ok.post('/api/login', { username: books.admin.username, password: PASSWORD });
  expect(await isPaused(owner)).toBe(true);
  expect(await lostIn(owner)).toMatchObject({ nextNumber: 1002, isComplete: false, invoices: [] });
});
