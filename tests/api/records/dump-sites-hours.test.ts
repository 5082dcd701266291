import { afterEach, beforeEach, expect, test } from 'vitest';
import { ANY_TIME, CLOSED } from '#shared/rules/dispatch/planning/day.ts';
import { dumpsOn } from '#server/features/records/dump-sites/index.ts';
import { startTestCompany } from '#tests/support/company.ts';
import { exported, rowsOf } from '#tests/support/imports.ts';
import { bookJob } from '#tests/support/records.ts';

const [FRIDAY, SATURDAY, SUNDAY] = ['2027-03-12', '2027-03-13', '2027-03-14'];

let company, admin, dump;

beforeEach(async () => {
  company = await startTestCompany();
  admin = company.admin;
  dump = await admin.ok.post('/api/dump-sites', {
    name: 'Pit',
    address: '9 Pit Rd',
    operatingHours: 'Ask at the gate',
  });
});
afterEach(() => company.close());

const change = (fields) => admin.put(`/api/dump-sites/${dump.id}`, fields);
const forRoutes = (day = FRIDAY) => dumpsOn(company.server.services.db, day)[0];
const week = () => [FRIDAY, SATURDAY, SUNDAY].map((day) => forRoutes(day).hours);

test('a dump is always open until it is given hours, which other edits leave alone', async () => {
  expect(week()).toEqual([ANY_TIME, ANY_TIME, ANY_TIME]);
  const openingHours = {
    weekdays: { opens: '6:30', closes: '17:00' },
    saturday: { opens: '08:00', closes: '12:00' },
    sunday: null,
  };
  await change({ openingHours });
  expect((await change({ name: 'Sample Pit' })).body).toMatchObject({ operatingHours: 'Ask at the gate' });
  expect(week()).toEqual([{ from: 390, to: 1020 }, { from: 480, to: 720 }, CLOSED]);

  const backwards = await change({ openingHours: { ...openingHours, saturday: { opens: '08:00', closes: '5:00' } } });
  expect(backwards.body.fields).toEqual({ 'openingHours.saturday.closes': 'It must close after it opens.' });
  await change({ openingHours: null });
  expect(week()).toEqual([ANY_TIME, ANY_TIME, ANY_TIME]);
});

test('its materials follow a renaming, and the removal of the last does not open it to all', async () => {
  const { id } = await admin.ok.post('/api/materials', { name: 'Concrete' });
  expect(forRoutes().materialIds).toBeNull();
  expect((await change({ materialIds: [id, 99] })).body.fields).toHaveProperty('materialIds');
  await change({ materialIds: [id, id] });

  await admin.ok.put(`/api/materials/${id}`, { name: 'Clean fill' });
  await admin.ok.delete(`/api/materials/${id}`);
  expect((await change({ materialIds: [id] })).body.materials).toEqual([{ id, name: 'Clean fill', isRemoved: true }]);
  expect(forRoutes().materialIds).toEqual([id]);
  await change({ materialIds: [] });
  expect(forRoutes().materialIds).toBeNull();
});

test('a load may be booked to a dump that does not take it', async () => {
  const { id } = await admin.ok.post('/api/materials', { name: 'Concrete' });
  await admin.ok.post('/api/materials', { name: 'Shingles' });
  await change({ materialIds: [id] });
  const job = await bookJob(admin, { type: 'live-load', material: 'Shingles', dropOffSiteId: dump.id });
  expect(job.dropOffSiteId).toBe(dump.id);
});

test('the export has the hours, the materials and the pin, once some dump has them', async () => {
  const row = async () => rowsOf(await exported(admin, 'dump-sites.csv'))[0];
  const usual = await row();
  expect(usual).not.toHaveProperty('Coordinates');
  const { id } = await admin.ok.post('/api/materials', { name: 'Concrete' });
  const openingHours = { weekdays: { opens: '6:30', closes: '17:00' }, saturday: null, sunday: null };
  await change({ openingHours, materialIds: [id], latitude: 30.1, longitude: -97.2 });
  expect(await row()).toEqual({
    ...usual,
    'Open for Trucks': 'Mon-Fri: 6:30 AM–5 PM; Saturday: Closed; Sunday: Closed',
    'Takes Only': 'Concrete',
    Coordinates: '30.1, -97.2',
  });
});
