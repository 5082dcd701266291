import { createPrivateKey, X509Certificate } from 'node:crypto';
import { mkdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { DAY_MS } from '#shared/values/durations.ts';
import { writeDurably } from '#server/files/store.ts';
import type { Services } from '#server/services.ts';
import { systemCode } from '#server/system-errors.ts';
import { localNames, type LocalNames } from './local-names.ts';

const RENEW_WITHIN_MS = 45 * DAY_MS;

/** A certificate, and the PEM text that also holds its private key. */
type Credential = { pem: string; certificate: X509Certificate };
export type Credentials = { authority: Credential; server: Credential };

/** Undefined when the file is missing or damaged. One that merely cannot be read now must not be replaced. */
async function readCredential(path: string): Promise<Credential | undefined> {
  const pem = await readFile(path, 'utf8').catch((error: unknown) => {
    if (systemCode(error) === 'ENOENT') return '';
    throw error;
  });
  try {
    const certificate = new X509Certificate(pem);
    return certificate.checkPrivateKey(createPrivateKey(pem)) ? { pem, certificate } : undefined;
  } catch {
    return undefined;
  }
}

async function storeCredential(path: string, pem: string): Promise<Credential> {
  await writeDurably(path, pem);
  return { pem, certificate: new X509Certificate(pem) };
}

function isStillGood({ authority, server: { certificate } }: Credentials, names: LocalNames, now: Date) {
  return (
    certificate.verify(authority.certificate.publicKey) &&
    certificate.validFromDate <= now &&
    certificate.validToDate.getTime() - now.getTime() > RENEW_WITHIN_MS &&
    names.addresses.every((address) => certificate.checkIP(address)) &&
    names.domains.every((domain) => certificate.checkHost(domain))
  );
}

/** Keeps the authority for good, and replaces the server's certificate when it ages or the PC's address changes. */
export async function ensureCredentials(
  { folder, clock, log }: Services,
  { renew = false } = {},
): Promise<Credentials> {
  const paths = { authority: join(folder.tls, 'authority.pem'), server: join(folder.tls, 'server.pem') };
  const names = localNames();
  let authority = await readCredential(paths.authority);
  const server = await readCredential(paths.server);
  if (!renew && authority && server && isStillGood({ authority, server }, names, clock())) return { authority, server };

  // Loaded only now: most starts need no new certificate.
  const { makeAuthority, makeServerCertificate } = await import('./issue.ts');
  await mkdir(folder.tls, { recursive: true, mode: 0o700 });
  if (!authority) {
    authority = await storeCredential(paths.authority, await makeAuthority());
    log.info('A new certificate authority was made, which each phone has to trust');
  }
  const issued = await storeCredential(paths.server, await makeServerCertificate(authority.pem, names, clock()));
  log.info({ names }, 'A new server certificate was issued');
  return { authority, server: issued };
}
