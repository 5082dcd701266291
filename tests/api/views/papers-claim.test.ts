import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { limits } from '#shared/limits.ts';
import { hashBytes, storedPath } from '#server/files/store.ts';
import { form } from '#tests/support/client.ts';
import { startTestCompany } from '#tests/support/company.ts';
import { importFile } from '#tests/support/imports.ts';
import { readPdf } from '#tests/support/pdf.ts';
import { sign, TERMS } from '#tests/support/proof.ts';
import { addCustomer, bookJob, photoFile } from '#tests/support/records.ts';

const AT_SITE = '30.250000,-97.750000';
const FAR_AWAY = '30.400000,-97.600000';

async function startSite() {
  const company = await startTestCompany({ now: '2027-06-01T15:00:00Z' });
  const { admin } = company;
  const driver = await company.signIn('driver');
  const customer = await addCustomer(admin);
  let photosTaken = 0;
  const instant = (time) => `2027-${time}:00Z`;

  return {
    company,
    admin,
    driver,
    book: (type, fields = {}) =>
      bookJob(admin, { type, customerId: customer.id, assignedDriverId: driver.id, ...fields }),
    async photo(job, step, time, gpsLocation = '') {
      const photo = photoFile(++photosTaken);
      await driver.ok.post(
        `/api/jobs/${job.id}/upload-photo`,
        form({ photo, step, gpsLocation, occurredAt: instant(time) }),
      );
      return photo;
    },
    complete: (job, time, fields = {}) =>
      admin.ok.post(`/api/jobs/${job.id}/complete`, { completionTime: instant(time), ...fields }),
    summary: (siteId, query = '') => admin.ok.get(`/api/sites/${siteId}/claim?${query}`),
    async pdf(siteId, query = '') {
      const { text, picturesByPage } = await readPdf(
        (await admin.get(`/api/sites/${siteId}/claim.pdf?${query}`)).bytes,
      );
      return { text, pictures: picturesByPage.reduce((sum, count) => sum + count) };
    },
    [Symbol.asyncDispose]: () => company.close(),
  };
}

const inOrder = (...texts) => new RegExp(texts.join('.*'));

test('a rental is told in order of time, with places, boxes and signatures, and nothing of the dump, the bill or others', async () => {
  await using site = await startSite();
  await site.admin.ok.post('/api/containers', { number: '20-07', size: '20-yard' });
  const secrets = { jobPrice: 437, officeNotes: 'Slow payer', notes: 'Gate 4411' };
  const pickup = await site.book('pickup', secrets);
  const delivery = await site.book('drop-off', secrets);
  await site.photo(delivery, 'delivery-complete', '03-10T15:20');
  await site.photo(delivery, 'arrival', '03-10T15:00', AT_SITE);
  await sign(site.driver, delivery, { occurredAt: '2027-03-10T15:10:00Z', gpsLocation: AT_SITE });
  await site.complete(delivery, '03-10T15:30', { containerLeft: '20-07', notes: 'Rude owner' });
  await site.photo(pickup, 'before-pickup', '03-20T03:00', AT_SITE);
  await site.photo(pickup, 'Mobile Photo', '03-20T03:05');
  await site.photo(pickup, 'Mobile Photo', '03-20T03:10', FAR_AWAY);
  await site.photo(pickup, 'dump-site', '03-20T03:40');
  await site.photo(pickup, 'scale-ticket', '03-25T03:40');
  await site.complete(pickup, '03-20T03:45', { weight: 2.13, scaleTicketNumber: 'T-9917', containerTaken: '20-07' });
  const neighbour = await bookJob(site.admin, { assignedDriverId: site.driver.id });
  await site.photo(neighbour, 'arrival', '03-12T15:00');

  const counts = { visits: 2, photos: 4, signatures: 1 };
  expect(await site.summary(pickup.siteId)).toEqual({ from: '2027-03-10', to: '2027-03-19', counts });
  const { text, pictures } = await site.pdf(pickup.siteId);
  expect(pictures).toBe(4);
  expect(text).toMatch(
    inOrder(
      '12 Oak St.*Sample Roofing.*America/Chicago',
      '03/10/2027 · Drop-off.*Driver: Dan Driver · Box left: 20-07',
      'BEFORE THE WORK · DROP-OFF 03/10/2027, 9:00 AM · Arrival Photos 30.250000, -97.750000 · Dan Driver',
      `${TERMS.en} Signed by Pat Peña Signed on 03/10/2027, 9:10 AM Place 30.250000, -97.750000`,
      'AFTER THE WORK · DROP-OFF 03/10/2027, 9:20 AM · Delivery Complete No location was recorded',
      '03/19/2027 · Pickup.*Box taken: 20-07',
      'BEFORE THE WORK · PICKUP 03/19/2027, 10:00 PM',
      'ON THIS VISIT · PICKUP 03/19/2027, 10:05 PM',
      'Not shown, as it may be of another place: 03/19/2027, 10:10 PM',
    ),
  );
  expect(text).not.toMatch(/437|Slow payer|Gate|Rude|T-9917|2\.13|Dump|Ticket|30\.40|03\/12/);
  expect((await site.pdf(pickup.siteId, 'lang=es')).text).toMatch(
    inOrder('ANTES DEL TRABAJO', TERMS.en, 'DESPUÉS DEL TRABAJO'),
  );
});

test('the period is the latest rental with the dry run before it, or the rental of the job asked from', async () => {
  await using site = await startSite();
  const first = await site.book('drop-off');
  await sign(site.driver, first, { occurredAt: '2027-01-04T15:00:00Z' });
  await site.complete(first, '01-05T15:00');
  await site.complete(await site.book('exchange'), '01-09T15:00', { weight: 1 });
  await site.complete(await site.book('pickup'), '01-20T15:00', { weight: 1 });
  const blocked = await site.book('drop-off');
  await site.photo(blocked, 'dry-run', '04-02T15:00');
  await site.driver.ok.post(`/api/jobs/${blocked.id}/dry-run`, {
    reason: 'blocked',
    occurredAt: '2027-04-02T15:05:00Z',
  });
  await site.complete({ id: blocked.id + 1 }, '04-05T15:00');

  const { siteId } = first;
  expect(await site.summary(siteId)).toMatchObject({ from: '2027-04-02', to: '2027-06-01', counts: { visits: 2 } });
  expect(await site.summary(siteId, `jobId=${first.id}`)).toMatchObject({ from: '2027-01-04', to: '2027-01-20' });
  expect(await site.summary(siteId, 'from=2027-01-10')).toMatchObject({ to: '2027-06-01', counts: { visits: 3 } });
  expect((await site.pdf(siteId)).text).toMatch(
    inOrder('Drop-off · Dry run', 'Blocked', '04/05/2027', 'No photo of this site'),
  );

  const refusal = async (query) => (await site.admin.get(`/api/sites/${siteId}/claim.pdf?${query}`)).body;
  expect((await refusal('from=2027-02-01&to=2027-02-28')).message).toBe(
    'No visit to this site is recorded in this period.',
  );
  expect((await refusal('from=2027-02-01&to=2027-01-01')).fields).toHaveProperty('to');
});

test('each end of a relocation gets its own photos and signature, and never the other’s address', async () => {
  await using site = await startSite();
  const move = await site.book('relocate', { dropOffAddress: '7 Elm Ct' });
  await site.photo(move, 'relocate-pickup', '03-10T15:00');
  await site.photo(move, 'Mobile Photo', '03-10T15:38');
  await site.photo(move, 'relocate-placement', '03-10T15:40');
  await sign(site.driver, move, { isAtDestination: true, occurredAt: '2027-03-10T15:45:00Z' });
  await site.complete(move, '03-10T15:50');
  const sites = await site.admin.ok.get(`/api/customers/${move.customerId}/sites`);

  const from = await site.pdf(move.siteId);
  const to = await site.pdf(sites.find(({ address }) => address === '7 Elm Ct').id);
  expect([from.pictures, to.pictures]).toEqual([1, 2]);
  expect(from.text).toMatch(/Box moved from this site.*BEFORE THE WORK/);
  expect(from.text).not.toMatch(/Elm|Pat Peña/);
  expect(to.text).toMatch(/Box moved to this site.*AFTER THE WORK.*Pat Peña/);
  expect(to.text).not.toContain('Oak');
});

test('a photo from before dispatch sent the job elsewhere is not shown, unless the finished job was corrected', async () => {
  await using site = await startSite();
  const job = await site.book('drop-off');
  await site.photo(job, 'arrival', '03-10T15:00');
  const moved = await site.admin.ok.put(`/api/jobs/${job.id}`, { serviceAddress: '7 Elm Ct' });
  await site.photo(job, 'container-placement', '03-10T16:00');
  await site.complete(job, '03-10T16:10');
  expect(await site.pdf(moved.siteId)).toEqual({
    pictures: 1,
    text: expect.stringMatching(/Not shown.*9:00 AM · Arrival/),
  });

  const corrected = await site.admin.ok.put(`/api/jobs/${job.id}`, { serviceAddress: '9 Elm Ct' });
  expect((await site.pdf(corrected.siteId)).pictures).toBe(1);
});

test('a driver who was given a begun job is not named as having been there', async () => {
  await using site = await startSite();
  const job = await site.book('drop-off');
  await site.photo(job, 'arrival', '03-10T15:00');
  const other = await site.company.signIn('driver', 'Other Driver');
  await site.admin.ok.put(`/api/jobs/${job.id}`, { assignedDriverId: other.id });

  const { text } = await site.pdf(job.siteId);
  expect(text).toMatch(inOrder('Not completed', 'Dan Driver'));
  expect(text).not.toContain('Other Driver');
});

test('a lost file and an imported link are named', async () => {
  await using site = await startSite();
  const link = 'https://drive.google.com/file/d/madeUp1/view';
  const history = `Date,Customer,Service,Size,Address,Photos\n3/3/2027,Sample Roofing,Delivery,20,12 Oak St,${link}`;
  await importFile(site.admin, 'jobs', history);
  const job = await site.book('pickup');
  const { bytes } = await site.photo(job, 'arrival', '03-10T15:00');
  await rm(storedPath(join(site.company.dataDir, 'files'), hashBytes(bytes)));
  await rm(join(site.company.dataDir, 'thumbnails'), { recursive: true });

  const { text } = await site.pdf(job.siteId);
  expect(text).toMatch(inOrder('imported as a link', link, 'Not completed', 'file is missing'));
});

test('past the limit it is refused with what to do, and a shorter period prints', async () => {
  await using site = await startSite();
  const days = Array.from({ length: limits.claimEntries + 1 }, (_, day) => new Date(Date.UTC(2020, 0, day + 1)));
  const rows = days.map((day) => `${day.toISOString().slice(0, 10)},Quay,Live load,20,1 Elm`);
  await importFile(site.admin, 'jobs', ['Date,Customer,Service,Size,Address', ...rows].join('\n'));
  const { siteId } = await site.admin.ok.get('/api/jobs/1');

  expect((await site.summary(siteId, 'from=2020-01-01')).counts).toBeNull();
  const { status, body } = await site.admin.get(`/api/sites/${siteId}/claim.pdf?from=2020-01-01`);
  expect([status, body.message]).toEqual([400, expect.stringMatching(/up to 200 .* Choose a shorter period/)]);
  expect((await site.pdf(siteId, 'from=2020-01-02')).text.match(/Live-load/g)).toHaveLength(limits.claimEntries);
});
