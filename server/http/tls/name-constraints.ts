// The certificate library has no class for this extension (RFC 5280, 4.2.1.10), and its DER is short.
import { permittedDomains, permittedNetworks } from './local-names.ts';

export const NAME_CONSTRAINTS_OID = '2.5.29.30';

const tags = { sequence: 0x30, permittedSubtrees: 0xa0, domain: 0x82, address: 0x87 };

/** For contents under 256 bytes. */
function element(tag: number, content: number[]) {
  return [tag, ...(content.length < 0x80 ? [] : [0x81]), content.length, ...content];
}

function maskOf(prefixBits: number, lengthBytes: number) {
  const bitsIn = (index: number) => Math.min(8, Math.max(0, prefixBits - index * 8));
  return Array.from({ length: lengthBytes }, (_, index) => (0xff00 >> bitsIn(index)) & 0xff);
}

export function nameConstraints() {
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
