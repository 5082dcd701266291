import { beforeAll, expect, test } from 'vitest';
import { startTestCompany } from '#tests/support/company.ts';
import { PAY, payOffice } from '#tests/support/driver-pay.ts';

const roles = ['admin', 'staff', 'dispatcher', 'office', 'driver'];

let company;
let job;
let operations;
beforeAll(async () => {
  company = await startTestCompany({ now: '2027-03-31T18:00:00Z' });
  const { admin, dan, setRates, done, close } = await payOffice(company);
  await setRates('2027-03-01', { pickup: '73.19' });
  job = await done(dan, '2027-03-02');
  const bonus = { driverId: dan.id, kind: 'add', amount: 5, reason: 'Quiet bonus', date: '2027-03-02' };
  await admin.ok.post(`${PAY}/adjustments`, bonus);
  await close();
  const { paths } = await admin.ok.get('/api/openapi.json');
  operations = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({ ...operation, path, method: method.toUpperCase() })),
  );
  return () => company.close();
});

const openToOffice = (isOpenToOffice) => company.admin.ok.put(`${PAY}/access`, { isOpenToOffice });

/** With a body that cannot be read, so that a refusal shows that nothing read it. */
async function rolesLetIn({ method, path }) {
  const letIn = [];
  for (const role of roles) {
    const response = await fetch(company.url + path.replace(/\{\w+\}/g, '999'), {
      method,
      headers: { Cookie: (await company.signIn(role)).cookie(), 'Content-Type': 'application/json' },
      ...(method !== 'GET' && { body: '{' }),
    });
    await response.body?.cancel();
    if (response.status !== 403) letIn.push(role);
  }
  return letIn;
}

test.each([true, false])('with the setting %s, each route lets in the roles that OpenAPI names', async (isOpen) => {
  await openToOffice(isOpen);
  for (const operation of operations.filter(({ path }) => path.startsWith(PAY))) {
    const name = `${operation.method} ${operation.path}`;
    const expected = isOpen && !/rates|access/.test(name) ? ['admin', 'staff', 'office'] : ['admin'];
    const documented = (isOpen && operation['x-roles-if-opened']) || operation['x-roles'];
    expect([await rolesLetIn(operation), documented], name).toEqual([expected, expected]);
  }
  const office = await company.signIn('office');
  expect((await office.ok.get('/api/accounting')).seesDriverPay).toBe(isOpen);
});

test('while it is kept to admins, nothing that staff can read holds a rate, a sum or a reason', async () => {
  await openToOffice(false);
  const staff = await company.signIn('staff');
  const readable = operations.filter(
    ({ method, path, 'x-roles': allowed }) =>
      method === 'GET' && allowed?.includes('staff') && !/^\/api\/(events|phones\/events|places)/.test(path),
  );
  const query = '?from=2027-03-01&to=2027-03-31&month=2027-03';
  const paths = readable.map(({ path }) => path.replace(/\{\w+\}/g, job.id) + query);

  const answered = [];
  for (const path of [...paths, '/api/search?q=bonus']) {
    const { status, bytes } = await staff.get(path);
    if (status === 200) answered.push(path);
    // The JSON's instants hold digits of their own.
    const text = bytes.toString().replace(/\d\d:\d\d:\d\d\.\d+/g, '');
    expect(text, path).not.toMatch(/\b(73\.19|78\.19|7319|7819)\b|Quiet bonus/);
  }
  expect(answered).toEqual(expect.arrayContaining([`/api/jobs/${job.id}/events${query}`, '/api/search?q=bonus']));
});
