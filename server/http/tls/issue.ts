import 'reflect-metadata';
import { createPrivateKey, KeyObject, randomBytes, X509Certificate } from 'node:crypto';
import * as x509 from '@peculiar/x509';
import { DAY_MS } from '#shared/values/durations.ts';
import { permittedDomains, permittedNetworks, type LocalNames } from './local-names.ts';

// Each certificate is made as one PEM text, followed by its private key, so that one write stores both.

/** Phones are set up once, so the authority outlives them, even if the clock was wrong on the day it was made. */
const authorityValidity = { notBefore: new Date('2020-01-01T00:00:00Z'), notAfter: new Date('2090-01-01T00:00:00Z') };
/** Within every limit that Apple sets. */
const SERVER_DAYS = 397;
const BACKDATED_DAYS = 2;

const rsa = {
  name: 'RSASSA-PKCS1-v1_5',
  hash: 'SHA-256',
  modulusLength: 2048,
  publicExponent: new Uint8Array([1, 0, 1]),
};
const newKeys = () => crypto.subtle.generateKey(rsa, true, ['sign', 'verify']);

/** Backdated, because the clocks of a PC and a phone seldom agree. */
function serverValidity(now: Date) {
  const notBefore = new Date(now.getTime() - BACKDATED_DAYS * DAY_MS);
  return { notBefore, notAfter: new Date(notBefore.getTime() + SERVER_DAYS * DAY_MS) };
}

function toPem(certificate: x509.X509Certificate, { privateKey }: CryptoKeyPair) {
  const key = KeyObject.from(privateKey).export({ type: 'pkcs8', format: 'pem' });
  return `${certificate.toString('pem')}\n${key.toString()}`;
}

export async function makeAuthority() {
  const keys = await newKeys();
  const certificate = await x509.X509CertificateGenerator.createSelfSigned({
    // A phone that has met two installations must be able to tell them apart.
    name: `CN=Hauldesk ${randomBytes(3).toString('hex').toUpperCase()}, O=Hauldesk`,
    ...authorityValidity,
    keys,
    signingAlgorithm: rsa,
    extensions: [
      new x509.BasicConstraintsExtension(true, 0, true),
      new x509.KeyUsagesExtension(x509.KeyUsageFlags.keyCertSign | x509.KeyUsageFlags.cRLSign, true),
      new x509.Extension(NAME_CONSTRAINTS_OID, true, nameConstraints()),
      await x509.SubjectKeyIdentifierExtension.create(keys.publicKey),
    ],
  });
  return toPem(certificate, keys);
}

export async function makeServerCertificate(authorityPem: string, { addresses, domains }: LocalNames, now: Date) {
  const authority = new x509.X509Certificate(new Uint8Array(new X509Certificate(authorityPem).raw));
  const authorityKey = new Uint8Array(createPrivateKey(authorityPem).export({ type: 'pkcs8', format: 'der' }));
  const keys = await newKeys();
  const certificate = await x509.X509CertificateGenerator.create({
    subject: 'CN=Hauldesk office PC',
    issuer: authority.subjectName,
    ...serverValidity(now),
    publicKey: keys.publicKey,
    signingKey: await crypto.subtle.importKey('pkcs8', authorityKey, rsa, false, ['sign']),
    signingAlgorithm: rsa,
    extensions: [
      new x509.BasicConstraintsExtension(false, undefined, true),
      new x509.KeyUsagesExtension(x509.KeyUsageFlags.digitalSignature | x509.KeyUsageFlags.keyEncipherment, true),
      new x509.ExtendedKeyUsageExtension([x509.ExtendedKeyUsage.serverAuth]),
      new x509.SubjectAlternativeNameExtension([
        ...domains.map((value) => ({ type: 'dns' as const, value })),
        ...addresses.map((value) => ({ type: 'ip' as const, value })),
      ]),
      await x509.AuthorityKeyIdentifierExtension.create(authority.publicKey),
    ],
  });
  return toPem(certificate, keys);
}

// The certificate library has no class for this extension (RFC 5280, 4.2.1.10), and its DER is short.

const NAME_CONSTRAINTS_OID = '2.5.29.30';

const tags = { sequence: 0x30, permittedSubtrees: 0xa0, domain: 0x82, address: 0x87 };

/** For contents under 256 bytes. */
function element(tag: number, content: number[]) {
  return [tag, ...(content.length < 0x80 ? [] : [0x81]), content.length, ...content];
}

function maskOf(prefixBits: number, lengthBytes: number) {
  const bitsIn = (index: number) => Math.min(8, Math.max(0, prefixBits - index * 8));
  return Array.from({ length: lengthBytes }, (_, index) => (0xff00 >> bitsIn(index)) & 0xff);
}

function nameConstraints() {
  const names = [
    ...permittedDomains.map((domain) => element(tags.domain, [...Buffer.from(domain)])),
    ...permittedNetworks.map(({ address, prefixBits }) =>
      element(tags.address, [...address.split('.').map(Number), ...maskOf(prefixBits, 4)]),
    ),
    // IPv6's private range, fc00::/7, and its loopback.
    element(tags.address, [0xfc, ...maskOf(0, 15), ...maskOf(7, 16)]),
    element(tags.address, [...maskOf(0, 15), 1, ...maskOf(128, 16)]),
  ];
  const subtrees = names.flatMap((name) => element(tags.sequence, name));
  return new Uint8Array(element(tags.sequence, element(tags.permittedSubtrees, subtrees)));
}
