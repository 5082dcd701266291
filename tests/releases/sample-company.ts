// A small company that has used every kind of record, to be kept with a release.
import { randomUUID } from 'node:crypto';
import { openPhoneDatabase } from '#driver/outbox/database.ts';
import { makeRescueFile } from '#driver/outbox/rescue-file.ts';
import { form } from '../support/client.ts';
import { customerList, importFile, jobList } from '../support/imports.ts';
import { loadedPhone } from '../support/outbox.ts';
import { addCustomer, addPhoto, bookJob, photoFile } from '../support/records.ts';
import { dumpPhone } from './phone-storage.ts';

async function setUpOffice({ admin, signIn }) {
  for (const role of ['staff', 'dispatcher', 'office']) await signIn(role);
  await admin.ok.patch('/api/settings', {
    company: { phone: '(512) 555-0100', website: 'sample-hauling.example', address: '1 Yard Rd' },
    receipt: { paperSize: 'LETTER', complianceLines: ['Licensed hauler'] },
  });
  await admin.ok.put('/api/receipts/logo', form({ logo: photoFile(9) }));
  await admin.ok.post('/api/inventory', { size: 'Roll/Off #2', totalCount: 3 });
  await admin.ok.patch('/api/inventory/20-yard/total', { totalCount: 12 });
  const terms = { price: 450, includedTons: 2, perExtraTon: 80, includedDays: 7, perExtraDay: 15, dryRunFee: 125 };
  await admin.ok.put('/api/prices/20-yard', terms);
  await importFile(admin, 'customers', customerList);
  await importFile(admin, 'jobs', jobList);

  const customer = await addCustomer(admin, { name: 'Peña Demolición', email: 'office@pena.example' });
  await admin.ok.put(`/api/customers/${customer.id}/prices/20-yard`, { ...terms, price: 425 });
  const boxOnSite = { customerId: customer.id, address: '7 Ash Ct', size: '20-yard', date: '2026-10-01' };
  await admin.ok.post('/api/inventory/boxes', boxOnSite);
  const dumpSite = await admin.ok.post('/api/dump-sites', {
    name: 'Sample Landfill',
    address: '900 Gravel Rd',
    costPerTon: 45.5,
    minimumFee: 25,
  });
  return { customerId: customer.id, dumpSiteId: dumpSite.id };
}

async function workAndBill({ admin }, driver, book, dumpSiteId) {
  await book({ type: 'drop-off', status: 'completed', completionTime: '2026-11-02T10:00', officeNotes: 'Gate 4' });
  const pickup = await book({ paymentMethod: 'bill-account' });
  await addPhoto(driver, pickup, { step: 'dump-site', file: photoFile(1) });
  await driver.ok.post(`/api/jobs/${pickup.id}/complete`, { weightLbs: 5000, dumpSiteId, scaleTicketNumber: 'T-17' });
  await admin.ok.patch(`/api/jobs/${pickup.id}/reconcile-dump-cost`, { approved: true });
  const billing = { billingMethod: 'invoice', invoiceNumber: '1001', reconciliationFile: photoFile(2) };
  await admin.ok.post(`/api/reconciliation/${pickup.id}`, form(billing));

  const blocked = await book({ type: 'drop-off' });
  await addPhoto(driver, blocked, { file: photoFile(3) });
  await driver.ok.post(`/api/jobs/${blocked.id}/dry-run`, { reason: 'blocked' });

  const cancelled = await book({ type: 'live-load' });
  await admin.ok.put(`/api/jobs/${cancelled.id}`, { status: 'cancelled' });
  await addPhoto(driver, cancelled, { file: photoFile(4) });
  await driver.ok.post(`/api/jobs/${cancelled.id}/complete`, { weight: 1.5 });

  await book({ type: 'exchange', isRecurring: true, recurringFrequency: 'monthly' });
}

async function leaveWorkOnPhone(company, driver, job) {
  const name = randomUUID();
  const phone = await loadedPhone(company, driver, openPhoneDatabase(name));
  const { startTime, completionTime } = await phone.doJob(job);
  return {
    storage: await dumpPhone(name),
    rescueFile: await (await makeRescueFile(phone.database)).text(),
    jobOnceSent: { id: job.id, status: 'completed', startTime, completionTime, weightLbs: 4260, photoCount: 1 },
  };
}

export async function fillSampleCompany(company) {
  const { customerId, dumpSiteId } = await setUpOffice(company);
  const driver = await company.signIn('driver');
  const book = (fields = {}) =>
    bookJob(company.admin, { customerId, assignedDriverId: driver.id, scheduledDate: company.today(), ...fields });
  await workAndBill(company, driver, book, dumpSiteId);
  return { driver, phone: await leaveWorkOnPhone(company, driver, await book({ serviceAddress: '7 Ash Ct' })) };
}
