import { afterAll, beforeAll, expect, test } from 'vitest';
import { startTestCompany } from '#tests/support/company.ts';
import { connectModel, startModel } from '#tests/support/model.ts';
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

async function resolve(check) {
  const { id } = await issueOf(company, check);
  return (await admin.ok.post(`/api/monitoring/resolve/${id}`)).outcome;
}

test('Resolve asks the printer again, and prints nothing', async () => {
  await using printer = await startPrinter();
  await connectPrinter(company, printer);
  printer.state = 'paper-out';
  await admin.post('/api/receipts/test-print');
  printer.state = 'ready';
  expect(await resolve('printer')).toBe('cleared');
  expect(printer.receipts()).toEqual([]);
});

test('Resolve calls the address provider again, and sets aside one that still fails', async () => {
  await using photon = await startPhoton();
  await connectPlaces(company, 'photon', photon);
  photon.fail({ status: 500 });
  await admin.post('/api/places/test');
  expect(await resolve('places')).toBe('set-aside');
  expect(photon.requests).toHaveLength(2);

  await admin.post('/api/places/test');
  photon.recover();
  expect(await resolve('places')).toBe('cleared');
});

test('a model that lists its names but answers no question is reported, until Resolve gets an answer', async () => {
  await using model = await startModel();
  await connectModel(company, model);
  model.fail({ path: '/v1/chat/completions', status: 500 });
  await admin.ok.post('/api/diagnostics/analyze', { symptoms: ['slow'] });
  await admin.ok.post('/api/monitoring/model/test');
  model.recover();
  expect(await resolve('model')).toBe('cleared');
  expect(model.questions).toHaveLength(1);
});

test('one failing Samsara call is not hidden by others that work, and Resolve makes it again', async () => {
  await using samsara = await startSamsara();
  await connectSamsara(company, samsara);
  samsara.fail({ path: '/fleet/drivers', status: 403 });
  await admin.ok.get('/api/tracking/fleet');
  await admin.ok.get('/api/samsara/locations?refresh=true');
  expect(await issueOf(company, 'samsara')).toMatchObject({ description: 'Calls that failed in a row: 1.' });

  samsara.recover();
  expect(await resolve('samsara')).toBe('cleared');
});

test('failures under an earlier token are not held against a new one', async () => {
  await using samsara = await startSamsara();
  await connectSamsara(company, samsara, 'a-revoked-token');
  await admin.get('/api/samsara/drivers');
  await connectSamsara(company, samsara);
  await admin.ok.get('/api/samsara/test');
  expect(await issueOf(company, 'samsara')).toBeUndefined();
});
