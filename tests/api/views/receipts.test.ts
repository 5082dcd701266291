import { rm } from 'node:fs/promises';
import { Transformer } from '@napi-rs/image';
import { expect, test } from 'vitest';
import { form } from '#tests/support/client.ts';
import { startTestCompany } from '#tests/support/company.ts';
import { readPdf } from '#tests/support/pdf.ts';
import { addCustomer, addPhoto, bookJob, photoFile } from '#tests/support/records.ts';

const startCompany = () => startTestCompany({ now: '2027-03-15T15:00:00Z', timeZone: 'America/Chicago' });
const pdfOf = async (person, job, query = '') =>
  readPdf((await person.get(`/api/jobs/${job.id}/receipt.pdf${query}`)).bytes);

async function finishedJob(company) {
  const driver = await company.signIn('driver');
  const job = await bookJob(company.admin, {
    assignedDriverId: driver.id,
    jobPrice: '450',
    officeNotes: 'Slow payer',
    driverNotes: 'Gate code 4417',
  });
  await driver.ok.patch(`/api/jobs/${job.id}/status`, { status: 'in-progress', gpsLocation: '30.2672,-97.7431' });
  await addPhoto(driver, job);
  await driver.ok.post(`/api/jobs/${job.id}/complete`, { tonnage: '2.13' });
  return job;
}

test('the PDF tells the whole job, in either language, and keeps private notes out', async () => {
  await using company = await startCompany();
  await company.admin.ok.patch('/api/settings', {
    company: { name: 'Example Hauling', phone: '5125550100', website: 'hauling.example' },
    receipt: { complianceLines: ['Permit 12-345'] },
  });
  const job = await finishedJob(company);

  const { text } = await pdfOf(company.admin, job);
  for (const part of [
    'Example Hauling (512) 555-0100 hauling.example',
    'Name Sample Roofing Phone (512) 555-0142',
    'Service Pickup Status Completed Container 20-yard Address 12 Oak St Scheduled 03/15/2027 Started',
    'AM Driver Dan Driver Weight 2.13 tons (4,260 lbs)',
    'GPS TRACKING Start 30.2672',
    'Job price $450.00 Payment method Cash PENDING RECONCILIATION',
    'DOCUMENTATION Photos 1',
    'ENVIRONMENTAL COMPLIANCE Permit 12-345',
  ]) {
    expect(text).toContain(part);
  }
  expect(text).toMatch(/Receipt #1-2027031515\d{4} · Printed 03\/15\/2027, 10:\d\d AM/);
  expect(text).not.toMatch(/Slow payer|4417/);
  expect((await pdfOf(company.admin, job, '?lang=es')).text).toMatch(/Servicio Recogida .* PENDIENTE DE CONCILIACIÓN/);
});

test('empty sections are left out, a blank price prints no estimate, and a price of zero prints', async () => {
  await using company = await startCompany();
  const { text } = await pdfOf(company.admin, await bookJob(company.admin));
  expect(text).not.toMatch(/\$|GPS|DOCUMENTATION|DUMP FACILITY|COMPLIANCE|null|undefined/);

  const free = await bookJob(company.admin, { jobPrice: '0' });
  expect((await pdfOf(company.admin, free)).text).toContain('Job price $0.00');
  await company.admin.ok.put(`/api/jobs/${free.id}`, { status: 'cancelled' });
  expect((await pdfOf(company.admin, free)).text).not.toMatch(/FINANCIAL|PENDING/);
});

test('the number outlives a restart and a new time zone, and issuing it does not spoil an open edit', async () => {
  await using company = await startCompany();
  const job = await bookJob(company.admin);
  const { receipt } = await company.admin.ok.post(`/api/jobs/${job.id}/receipt`);
  await company.admin.ok.put(`/api/jobs/${job.id}`, { version: job.version, notes: 'Edited meanwhile' });

  await company.admin.ok.patch('/api/settings', { timeZone: 'America/Denver' });
  company.setClock('2027-03-20T15:00:00Z');
  await company.restart();
  expect((await pdfOf(company.admin, job)).text).toContain(`#${receipt.number} · Printed 03/20/2027, 9:`);
});

test('the paper is A4 until US Letter is chosen', async () => {
  await using company = await startCompany();
  const job = await bookJob(company.admin);
  expect((await pdfOf(company.admin, job)).size).toEqual([595, 842]);
  await company.admin.ok.patch('/api/settings', { receipt: { paperSize: 'LETTER' } });
  expect((await pdfOf(company.admin, job)).size).toEqual([612, 792]);
});

test('no character vanishes from the PDF, however foreign or long the text', async () => {
  await using company = await startCompany();
  const customer = await addCustomer(company.admin, { name: '王 Nguyễn {{number}}' });
  const job = await bookJob(company.admin, { customerId: customer.id, notes: `${'Ж'.repeat(9000)} end` });
  const { text } = await pdfOf(company.admin, job);
  expect(text).toContain('[U+738B] Nguyễn {{number}}');
  expect(text.match(/Ж/g)).toHaveLength(9000);
});

test('the logo heads the PDF, on white where it is see-through, and photos follow when asked for', async () => {
  await using company = await startCompany();
  const { admin } = company;
  const job = await finishedJob(company);
  await addPhoto(admin, job, { step: 'dump-site', file: photoFile(2) });
  const clear = { name: 'logo.png', bytes: Transformer.fromRgbaPixels(Buffer.alloc(40 * 20 * 4), 40, 20).pngSync() };
  const { url } = await admin.ok.put('/api/receipts/logo', form({ logo: clear }));
  expect(Math.min(...new Transformer((await admin.get(url)).bytes).rawPixelsSync())).toBeGreaterThan(250);

  const notAPicture = form({ logo: { name: 'logo.png', bytes: Buffer.from('plain text') } });
  expect((await admin.put('/api/receipts/logo', notAPicture)).status).toBe(415);
  expect((await pdfOf(admin, job)).picturesByPage).toEqual([1]);

  await admin.ok.delete('/api/receipts/logo');
  const withPhotos = await pdfOf(admin, job, '?photos=true');
  expect(withPhotos.picturesByPage).toEqual([0, 2]);
  expect(withPhotos.text).toMatch(/Proof of Service Arrival Photos 03\/15\/2027, 10:\d\d AM · Dan Driver/);
});

test('a reconciled job shows its billed lines until it is reopened', async () => {
  await using company = await startCompany();
  const office = await company.signIn('office');
  const job = await finishedJob(company);
  await office.ok.patch(`/api/jobs/${job.id}/dump-cost`, { dumpFacility: 'County Landfill', dumpCostPerTon: '50' });
  await office.ok.post(
    `/api/reconciliation/${job.id}`,
    form({
      reconciliationFile: photoFile(3),
      billingMethod: 'invoice',
      invoiceNumber: 'INV-7781',
      lines: JSON.stringify([
        { kind: 'base', amount: '450' },
        { kind: 'fee', amount: '35', description: 'Mattress' },
        { kind: 'discount', amount: '20' },
      ]),
    }),
  );

  const { text } = await pdfOf(office, job);
  expect(text).toContain('Base price $450.00 Mattress $35.00 Discount -$20.00 Total $465.00');
  expect(text).toMatch(/QuickBooks Invoice Invoice number INV-7781 Reconciled .+ Reconciled by Olive Office/);
  expect(text).toContain(
    'Documents 1 DUMP FACILITY COSTS Facility County Landfill Cost per ton $50.00 Dump cost $106.50',
  );
  expect(text).not.toContain('PENDING');

  const dispatchers = (await pdfOf(await company.signIn('dispatcher'), job)).text;
  expect(dispatchers).toContain('Mattress $35.00 Discount -$20.00 Total $465.00');
  expect(dispatchers).not.toMatch(/INV-7781|Olive|Landfill|\$106|Documents|PENDING/);

  await office.ok.post(`/api/reconciliation/${job.id}/reopen`, { reason: 'Wrong fee' });
  const reopened = (await pdfOf(office, job)).text;
  expect(reopened).toContain('PENDING RECONCILIATION');
  expect(reopened).not.toMatch(/Mattress|INV-7781/);
});

test('an overage shows its arithmetic under its amount', async () => {
  await using company = await startCompany();
  await company.admin.ok.put('/api/prices/20-yard', { price: '450', includedTons: '2', perExtraTon: '100' });
  const job = await finishedJob(company);
  await company.admin.ok.post(`/api/reconciliation/${job.id}`, { billingMethod: 'paid' });
  expect((await pdfOf(company.admin, job)).text).toMatch(/Extra tons \$13\.00 2\.13 tons .* 0\.13 × \$100\.00 Total/);
});

test('the dump cost can be left off receipts, and the facility stays', async () => {
  await using company = await startCompany();
  const { admin } = company;
  const job = await finishedJob(company);
  await admin.ok.patch(`/api/jobs/${job.id}/dump-cost`, { dumpFacility: 'County Landfill', dumpCostPerTon: '50' });
  await admin.ok.patch('/api/settings', { receipt: { showDumpCost: false } });
  await admin.ok.patch('/api/settings', { receipt: { paperSize: 'LETTER' } });

  const { receipt } = await admin.ok.post(`/api/jobs/${job.id}/receipt`);
  for (const text of [JSON.stringify(receipt), (await pdfOf(admin, job)).text]) {
    expect(text).toContain('County Landfill');
    expect(text).not.toMatch(/\$50\.00|\$106\.50/);
  }
});

test('a photo that is lost keeps its caption in the PDF, which says that it is missing', async () => {
  await using company = await startCompany();
  const job = await finishedJob(company);
  await rm(company.server.services.folder.files, { recursive: true });
  await addPhoto(company.admin, job, { step: 'dump-site', file: photoFile(2) });

  const { text, picturesByPage } = await pdfOf(company.admin, job, '?photos=true');
  expect(picturesByPage).toEqual([0, 1]);
  expect(text).toMatch(/Arrival Photos .+ · Dan Driver This picture is not stored in Hauldesk./);
  expect(text.split('This picture is not stored in Hauldesk.')).toHaveLength(2);
});
