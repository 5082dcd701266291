import { expect, test } from 'vitest';
import { startTestCompany } from '#tests/support/company.ts';

const landfill = { name: 'Sample Landfill', address: '900 Pit Rd', costPerTon: '$45.50', minimumFee: 25 };

test('a dispatcher edits a dump site without seeing, setting or erasing its rates', async () => {
  await using company = await startTestCompany();
  const dispatcher = await company.signIn('dispatcher');
  const { id } = await company.admin.ok.post('/api/dump-sites', landfill);
  const path = `/api/dump-sites/${id}`;

  const edited = await dispatcher.ok.put(path, { id, operatingHours: '7 to 5', costPerTon: null });
  const listed = await (await company.signIn('driver')).ok.get('/api/dump-sites');
  expect(JSON.stringify([edited, listed])).not.toMatch(/costPerTon|minimumFee|cents/i);
  expect((await dispatcher.put(path, { costPerTon: 1 })).status).toBe(403);

  expect(await company.admin.ok.get('/api/dump-sites')).toMatchObject([
    { operatingHours: '7 to 5', costPerTon: '45.50', minimumFee: '25.00' },
  ]);
});

test('the office changes a dump site’s rate, and nothing else of it', async () => {
  await using company = await startTestCompany();
  const clerk = await company.signIn('office');
  const { id } = await company.admin.ok.post('/api/dump-sites', landfill);

  const changed = await clerk.ok.patch(`/api/dump-sites/${id}/dump-cost`, { costPerTon: 50, name: 'Renamed' });
  expect(changed).toMatchObject({ name: landfill.name, costPerTon: '50.00', minimumFee: '25.00' });
});

test('each bad field of a dump site is named', async () => {
  await using company = await startTestCompany();
  const typed = { name: '', contactEmail: 'scale house', costPerTon: '45,50', minimumFee: '-5' };
  const reply = await company.admin.post('/api/dump-sites', typed);

  expect(reply.status).toBe(400);
  expect(Object.keys(reply.body.fields)).toEqual(['name', 'address', 'contactEmail', 'costPerTon', 'minimumFee']);
});

test('a deleted dump site leaves the list and cannot be edited', async () => {
  await using company = await startTestCompany();
  const { id } = await company.admin.ok.post('/api/dump-sites', landfill);
  await company.admin.ok.delete(`/api/dump-sites/${id}`);

  expect(await company.admin.ok.get('/api/dump-sites')).toEqual([]);
  expect((await company.admin.put(`/api/dump-sites/${id}`, { name: 'Back' })).body.code).toBe('dump_site_not_found');
});
