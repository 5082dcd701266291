import { expect, test } from 'vitest';
import { startTestCompany } from '#tests/support/company.ts';
import { pairedDevice, startTlsProxy } from '#tests/support/tls-proxy.ts';

test('a code pairs a phone and signs its driver in', async () => {
  await using company = await startTestCompany();
  await using proxy = await startTlsProxy(company);
  const driver = await company.signIn('driver');
  expect((await proxy.device().get('/api/pairing')).body).toMatchObject({ isRequired: true, isPaired: false });
  expect((await proxy.device().get('/api/user')).body.code).toBe('not_paired');

  const phone = await pairedDevice(company, proxy, driver);

  expect((await phone.get('/api/user')).body.id).toBe(driver.id);
  expect(proxy.bytes()).toBeGreaterThan(1000);
});
