import { BlockList } from 'node:net';
import os from 'node:os';

/**
 * All that the authority may ever vouch for, so that its key, if stolen, is no use against any website.
 * These are written into the authority: changing them has no effect on one that exists.
 */
export const permittedDomains = ['localhost', 'local', 'test'];
export const permittedNetworks = [
  // In the order in which they are likely to be the office Wi-Fi. The fourth is Tailscale's.
  { address: '192.168.0.0', prefixBits: 16 },
  { address: '10.0.0.0', prefixBits: 8 },
  { address: '172.16.0.0', prefixBits: 12 },
  { address: '100.64.0.0', prefixBits: 10 },
  { address: '127.0.0.0', prefixBits: 8 },
];

const VIRTUAL_ADAPTER = /vethernet|virtualbox|vmware|docker|^br-|^virbr|^vmnet/i;

function networkRank(address: string) {
  return permittedNetworks.findIndex((network) => {
    const range = new BlockList();
    range.addSubnet(network.address, network.prefixBits);
    return range.check(address);
  });
}

/** This PC's private IPv4 addresses, the likeliest first. A public one would void the whole certificate. */
export function networkAddresses() {
  const found = Object.entries(os.networkInterfaces()).flatMap(([adapter, addresses = []]) =>
    addresses
      .filter(({ family, internal }) => family === 'IPv4' && !internal)
      .map(({ address }) => ({ address, rank: networkRank(address), isVirtual: VIRTUAL_ADAPTER.test(adapter) })),
  );
  return found
    .filter(({ rank }) => rank >= 0)
    .toSorted((first, second) => Number(first.isVirtual) - Number(second.isVirtual) || first.rank - second.rank)
    .map(({ address }) => address);
}

export type LocalNames = { addresses: string[]; domains: string[] };

export function localNames(): LocalNames {
  const pcName = /^[a-z\d]([a-z\d-]{0,61}[a-z\d])?(?=\.|$)/.exec(os.hostname().toLowerCase())?.[0];
  return {
    addresses: [...new Set(['127.0.0.1', ...networkAddresses()])],
    domains: ['localhost', 'office.test', ...(pcName ? [`${pcName}.local`] : [])],
  };
}
