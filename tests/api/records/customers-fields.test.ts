import { expect, test } from 'vitest';
import { PASSWORD, startTestCompany } from '#tests/support/company.ts';
import { importFile } from '#tests/support/imports.ts';
import { addCustomer } from '#tests/support/records.ts';

const dumpSite = { name: 'Sample Landfill', address: '900 Pit Rd' };

test('every e-mail field takes several addresses, and names with them', async () => {
  await using company = await startTestCompany();
  const { admin } = company;
  const path = `/api/customers/${(await addCustomer(admin)).id}`;
  const accepted = [
    'ap@example.com, pm@example.com',
    'Pat Doe <pat@example.com>',
    '"Doe, Pat" <pat@example.com>; ap@example.com;',
    'ap@example.com pm@example.com',
    "o'neil+ap@example.com",
  ];
  for (const email of accepted) {
    expect(await admin.ok.put(path, { email })).toMatchObject({ email });
    const contact = { contactEmail: email };
    expect(await admin.ok.post('/api/dump-sites', { ...dumpSite, ...contact })).toMatchObject(contact);
  }
  for (const email of ['Pat Doe', 'pat doe@example.com', 'ap@example.com, pm.example.com', 'Pat <pat@example>', ', '])
    expect(Object.keys((await admin.put(path, { email })).body.fields ?? {}), email).toEqual(['email']);
});

test('an import keeps every address of a cell', async () => {
  await using company = await startTestCompany();
  const file =
    'Name,Email\nAble,"ap@example.com, pm@example.com"\nBaker,Pat Doe <pat@example.com>\nCole,c@example.com; n/a';
  await importFile(company.admin, 'customers', file);
  expect((await company.admin.ok.get('/api/customers')).map(({ email }) => email)).toEqual([
    'ap@example.com, pm@example.com',
    'Pat Doe <pat@example.com>',
    'c@example.com',
  ]);
});

test('one shared address among several marks a likely duplicate', async () => {
  await using company = await startTestCompany();
  const { admin } = company;
  const { id } = await addCustomer(admin, { email: 'ap@example.com, Pat Doe <pat@example.com>' });
  const email = 'new@example.com; PAT@example.com';
  expect(await admin.ok.get(`/api/customers/similar?${new URLSearchParams({ email })}`)).toMatchObject([{ id }]);

  await addCustomer(admin, { name: 'Other', phone: '737-555-0199', billingAddress: '9 Elm St', email });
  expect(await admin.ok.get('/api/customers/merge-candidates')).toMatchObject([{ alike: ['email'] }]);
});

test.each(['', '   ', '\u200B', ' \u2060\u00AD\u3164 '])(
  'a required name that shows nothing is refused: %j',
  async (name) => {
    await using company = await startTestCompany();
    const { admin } = company;
    const refused = async (reply) => Object.keys((await reply).body.fields ?? {});
    const path = `/api/customers/${(await addCustomer(admin)).id}`;

    expect(await refused(admin.patch('/api/settings', { company: { name } }))).toEqual(['company.name']);
    expect(await refused(admin.put(path, { name }))).toEqual(['name']);
    expect(await refused(admin.post(`${path}/sites`, { address: name }))).toEqual(['address']);
    expect(await refused(admin.post('/api/dump-sites', { ...dumpSite, name }))).toEqual(['name']);
    expect(await refused(admin.patch(`/api/users/${admin.id}`, { name }))).toEqual(['name']);
    expect(await admin.ok.put(path, { email: name })).toMatchObject({ email: null });
    expect(await importFile(admin, 'customers', `Name,Phone\n${name},512-555-0188`)).toMatchObject({ created: 0 });
  },
);

test('a company that has no name yet can still save its other settings', async () => {
  await using company = await startTestCompany({ setUp: false });
  const admin = company.anonymous();
  const { setupToken } = company.server.services;
  await admin.ok.post('/api/register', { setupToken, name: 'Ada', username: '5555550100', password: PASSWORD });

  const saved = await admin.ok.patch('/api/settings', { company: { name: '', phone: '512-555-0100' } });
  expect(saved.company.phone).toBe('512-555-0100');
});
