import {
  addressKey,
  findSameOrKept,
  isSamePlace,
  streetKey,
  type MergedAddress,
} from '#shared/rules/records/address.ts';

/** `isNew` is for one that the file has added. */
export type KnownSite = { id: number; address: string; isNew?: boolean };

/** One customer's sites. They are grouped, so that a row is compared with few of a large customer's. */
export class KnownSites {
  readonly #byStreet = new Map<string, KnownSite[]>();
  /** The database allows one site for each of these keys, however oddly its commas divide it. */
  readonly #byStoredKey = new Map<string, KnownSite>();
  readonly #merged: MergedAddress<KnownSite>[];
  count = 0;

  constructor(sites: KnownSite[] = [], merged: MergedAddress<KnownSite>[] = []) {
    this.#merged = merged;
    for (const site of sites) this.add(site);
  }

  add({ id, address, isNew }: KnownSite) {
    const site = { id, address, isNew };
    const key = streetKey(address);
    this.#byStoredKey.set(addressKey(address), site);
    this.#byStreet.set(key, [...(this.#byStreet.get(key) ?? []), site]);
    this.count += 1;
    return site;
  }

  /** The one site that is this place. */
  find(address: string) {
    return (
      this.#byStoredKey.get(addressKey(address)) ??
      findSameOrKept(address, this.#byStreet.get(streetKey(address)) ?? [], this.#merged)
    );
  }

  /** Also when the address is a short form that fits several. */
  fit(address: string) {
    return this.#byStreet.get(streetKey(address))?.some((site) => isSamePlace(site.address, address)) ?? false;
  }

  fitsSeveral(address: string) {
    return !this.find(address) && this.fit(address);
  }

  first() {
    return this.#byStreet.values().next().value?.[0];
  }
}
