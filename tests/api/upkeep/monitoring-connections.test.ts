import { afterAll, beforeAll, expect, test } from 'vitest';
import { startTestCompany } from '#tests/support/company.ts';
import { issueOf } from '#tests/support/monitoring.ts';
import { connectPlaces, startPhoton } from '#tests/support/places.ts';
import { connectPrinter, startPrinter } from '#tests/support/printer.ts';
import { connectSamsara, startSamsara } from '#tests/support/samsara.ts';

let company, admin;
beforeAll(async () => {
  company = await startTestCompany();
  admin = company.admin;
});
afterAll(() => company.close());

test('a printer out of paper is reported until it prints', async () => {
  await using printer = await startPrinter();
  await connectPrinter(company, printer);
  printer.state = 'paper-out';
  await admin.post('/api/receipts/test-print');
  expect(await issueOf(company, 'printer')).toMatchObject({ description: 'Calls that failed in a row: 1.' });

  printer.state = 'ready';
  await admin.ok.post('/api/receipts/test-print');
  expect(await issueOf(company, 'printer')).toBeUndefined();
});

test('Samsara is reported while it refuses the token', async () => {
  await using samsara = await startSamsara();
  await connectSamsara(company, samsara, 'a-revoked-token');
  await admin.get('/api/samsara/test');
  expect(await issueOf(company, 'samsara')).toMatchObject({ link: '/settings/tracking' });

  await connectSamsara(company, samsara);
  await admin.ok.get('/api/samsara/test');
  expect(await issueOf(company, 'samsara')).toBeUndefined();
});

test('address suggestions are reported while their provider fails', async () => {
  await using photon = await startPhoton();
  await connectPlaces(company, 'photon', photon);
  photon.fail({ status: 500 });
  await admin.post('/api/places/test');
  expect(await issueOf(company, 'places')).toMatchObject({ link: '/settings/places' });

  photon.recover();
  await admin.ok.post('/api/places/test');
  expect(await issueOf(company, 'places')).toBeUndefined();
});
