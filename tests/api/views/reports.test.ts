import { expect, test } from 'vitest';
import { startTestCompany } from '#tests/support/company.ts';
import { exported, importFile, rowsOf } from '#tests/support/imports.ts';

test('a report of more than a thousand customers pages through the rows of its CSV', async () => {
  await using company = await startTestCompany();
  const { admin } = company;
  const jobs = Array.from({ length: 1050 }, (_, row) => `3/2/2020,Sample ${row},Live load,${row} Elm Ct,Done`);
  await importFile(admin, 'jobs', ['Date,Customer,Service,Address,Status', ...jobs].join('\n'));

  const names = [];
  for (let offset = 0; offset < 1500; offset += 300) {
    const { body, headers } = await admin.get(`/api/reports/by-customer?count=true&limit=300&offset=${offset}`);
    expect(headers.get('X-Total-Count')).toBe('1050');
    names.push(...body.map(({ name }) => name));
  }
  expect(new Set(names).size).toBe(1050);
  expect(names).toEqual(rowsOf(await exported(admin, 'report-by-customer.csv')).map((row) => row.Customer));
});
