import { isSamePlace, streetKey } from '#shared/rules/records/address.ts';
import { readAddress } from '#shared/rules/records/read-address.ts';
import { tellingWords } from '#shared/rules/records/similar-names.ts';
import { likenesses, type Likeness, type MergeCandidate } from '#shared/schemas/upkeep/merge.ts';
import { emailKeys } from '#shared/values/email.ts';
import type { Db } from '#server/db/connection.ts';
import type { CustomerRow } from '#server/db/schema/customers.ts';
import {
  findCustomer,
  listedCustomerIds,
  requireCustomer,
  sitesOf,
  toCustomerRecord,
  toSiteRecord,
} from '#server/features/records/customers/index.ts';
import { wholeList } from '#server/http/paging.ts';
import { inSlices } from '#server/in-slices.ts';
import type { Services } from '#server/services.ts';

const LOCAL_NUMBER_DIGITS = 7;

/** Two customers are alike in a way when they share any of its keys. */
const keys: Record<Likeness, (customer: CustomerRow) => string[]> = {
  name: ({ name }) => [
    tellingWords(name)
      .map((word) => word.replace(/s$/, ''))
      .toSorted()
      .join(''),
  ],
  phone: ({ phoneDigits }) => (phoneDigits && phoneDigits.length >= LOCAL_NUMBER_DIGITS ? [phoneDigits] : []),
  email: ({ email }) => emailKeys(email),
  billingAddress({ billingAddress }) {
    if (!billingAddress || !/\d/.test(billingAddress)) return [];
    const { street, unit, town = '' } = readAddress(billingAddress);
    return [`${street} ${unit} ${town}`];
  },
};

const keysOf = (customer: CustomerRow, likeness: Likeness) =>
  keys[likeness](customer)
    .filter(Boolean)
    .map((key) => `${likeness} ${key}`);

/** Each customer is paired with the oldest one who shares a name, phone, e-mail or billing address. */
export async function findMergeCandidates(services: Services) {
  const oldestFirst = listedCustomerIds(services.db).toSorted((first, second) => first - second);
  const firstWith = new Map<string, CustomerRow>();
  const pairs: MergeCandidate[] = [];

  await inSlices(services, oldestFirst, (id) => {
    const newer = findCustomer(services.db, id);
    if (!newer) return;
    const olders = new Set<CustomerRow>();
    for (const key of new Set(likenesses.flatMap((likeness) => keysOf(newer, likeness)))) {
      const older = firstWith.get(key);
      if (older) olders.add(older);
      else firstWith.set(key, newer);
    }
    for (const older of olders) {
      const alike = likenesses.filter((likeness) =>
        keysOf(newer, likeness).some((key) => keysOf(older, likeness).includes(key)),
      );
      pairs.push({
        customer: toCustomerRecord(services.db, older),
        duplicate: toCustomerRecord(services.db, newer),
        alike,
      });
    }
  });
  return wholeList(pairs.sort((first, second) => second.alike.length - first.alike.length));
}

/** Each site is paired with the customer's oldest one that can be the same place. */
export function findSamePlaces(db: Db, customerId: number) {
  const oldestFirst = sitesOf(db, requireCustomer(db, customerId).id).toSorted((first, second) => first.id - second.id);
  const streets = Map.groupBy(oldestFirst, ({ address }) => streetKey(address));
  const pairs = [...streets.values()].flatMap((neighbours) =>
    neighbours.flatMap((newer) => {
      const older = neighbours.find(({ id, address }) => id < newer.id && isSamePlace(address, newer.address));
      return older ? { site: toSiteRecord(db, older), duplicate: toSiteRecord(db, newer) } : [];
    }),
  );
  return wholeList(pairs);
}
