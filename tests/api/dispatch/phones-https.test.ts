import { X509Certificate } from 'node:crypto';
import { once } from 'node:events';
import { readFile, writeFile } from 'node:fs/promises';
import os from 'node:os';
import { join } from 'node:path';
import { connect, createServer } from 'node:tls';
import { afterEach, expect, test, vi } from 'vitest';
import { DAY_MS } from '#shared/values/durations.ts';
import { makeServerCertificate } from '#server/http/tls/issue.ts';
import { certificateStatus, renewCertificate } from '#server/http/tls/listener.ts';
import { startTestCompany } from '#tests/support/company.ts';

afterEach(() => vi.restoreAllMocks());

function givePcAddresses(adapters) {
  const entries = Object.entries(adapters).map(([name, address]) => [
    name,
    [{ address, family: 'IPv4', internal: false }],
  ]);
  vi.spyOn(os, 'networkInterfaces').mockReturnValue(Object.fromEntries(entries));
}

async function downloadAuthority(company) {
  return new X509Certificate((await company.anonymous().get('/api/phones/hauldesk.crt')).bytes);
}

/** Shakes hands on loopback as a phone that trusts only `authority`, and gives the server's certificate. */
async function shakeHands(port, authority, servername = 'office.test') {
  const socket = connect({ host: '127.0.0.1', port, servername, ca: authority.toString() });
  try {
    await once(socket, 'secureConnect');
    return socket.getPeerX509Certificate();
  } finally {
    socket.destroy();
  }
}

const servedCertificate = (company, authority) => shakeHands(company.server.services.ports.https, authority);

test("a phone that trusts the downloaded authority gets a certificate that meets Apple's rules", async () => {
  await using company = await startTestCompany({ httpsPort: 0 });
  const certificate = await servedCertificate(company, await downloadAuthority(company));

  expect(certificate.publicKey.asymmetricKeyDetails.modulusLength).toBe(2048);
  expect(certificate.keyUsage).toEqual(['1.3.6.1.5.5.7.3.1']);
  expect((certificate.validToDate - certificate.validFromDate) / DAY_MS).toBe(397);
  expect(certificate.checkIP('127.0.0.1')).toBe('127.0.0.1');
});

test('after the PC changes address the same authority vouches for the new one, and never for a public one', async () => {
  givePcAddresses({ eth0: '192.168.1.20' });
  await using company = await startTestCompany({ httpsPort: 0 });
  const authority = await downloadAuthority(company);

  givePcAddresses({ docker0: '172.17.0.1', tailscale0: '100.101.1.2', wan: '203.0.113.9', eth0: '10.0.0.7' });
  await company.restart();

  const certificate = await servedCertificate(company, authority);
  expect(certificate.checkIP('10.0.0.7')).toBe('10.0.0.7');
  expect(certificate.checkIP('203.0.113.9')).toBeUndefined();
  const { addresses } = await company.admin.ok.get('/api/phones/connection');
  expect(addresses).toEqual(['10.0.0.7', '100.101.1.2', '172.17.0.1']);
});

test('a certificate is kept across restarts, and replaced when asked, when damaged and before it expires', async () => {
  await using company = await startTestCompany({ httpsPort: 0 });
  const authority = await downloadAuthority(company);
  const serial = async () => (await servedCertificate(company, authority)).serialNumber;
  const first = await serial();
  await company.restart();
  expect(await serial()).toBe(first);

  await renewCertificate(company.server.services);
  const renewed = await serial();
  expect(renewed).not.toBe(first);

  await company.stop();
  await writeFile(join(company.dataDir, 'tls', 'server.pem'), 'damaged');
  await company.restart();
  expect(await serial()).not.toBe(renewed);

  company.setClock(Date.now() + 380 * DAY_MS);
  await company.restart();
  expect(certificateStatus(company.server.services).expiresAt - company.clock()).toBeGreaterThan(300 * DAY_MS);
});

test.each([
  { domains: ['office.test', 'bank.example'], addresses: [] },
  { domains: ['office.test'], addresses: ['203.0.113.9'] },
])("the authority's key cannot vouch for $domains $addresses", async (names) => {
  await using company = await startTestCompany({ httpsPort: 0 });
  const authorityPem = await readFile(join(company.dataDir, 'tls', 'authority.pem'), 'utf8');
  const pem = await makeServerCertificate(authorityPem, names, new Date());
  const server = createServer({ key: pem, cert: pem }).listen(0, '127.0.0.1');
  await once(server, 'listening');

  await expect(shakeHands(server.address().port, await downloadAuthority(company))).rejects.toThrow(
    /permitted subtree/,
  );
  server.close();
});
