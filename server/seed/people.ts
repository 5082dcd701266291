import { eq } from 'drizzle-orm';
import { addressKey } from '#shared/rules/records/address.ts';
import { zipOf } from '#shared/rules/records/zip-code.ts';
import type { PaymentMethod } from '#shared/values/job-kinds.ts';
import { formatPhone } from '#shared/values/phone.ts';
import { nameKey } from '#shared/values/plain-words.ts';
import type { Context } from '../context.ts';
import { rowInserter } from '../db/row-inserter.ts';
import { customerAccounts, siteAccounts } from '../db/schema/accounts.ts';
import { customers, sites } from '../db/schema/customers.ts';
import { users } from '../db/schema/users.ts';
import { createUser, findUserByPhone } from '../features/platform/users/index.ts';
import type { Dice } from './dice.ts';
import { alerts, deskUsers, driverNames, nameParts, streets, towns } from './made-up.ts';

export function seedUsers(context: Context, passwordHash: string) {
  const people = [...deskUsers, ...driverNames.map((name) => ({ name, role: 'driver' as const }))];
  let lastPhone = 555_555_0100;
  return people.map((person) => {
    // The folder may have users of its own already.
    do lastPhone++;
    while (findUserByPhone(context.db, String(lastPhone)));
    const user = createUser(context, { ...person, username: String(lastPhone), passwordHash });
    if (user.role === 'driver')
      context.db.update(users).set({ lastSyncAt: user.createdAt }).where(eq(users.id, user.id)).run();
    return user;
  });
}

export type SeededSite = {
  id: number;
  siteName: string | null;
  address: string;
  zip?: string;
  gps: string;
  poNumber: string | null;
};

export type SeededCustomer = {
  id: number;
  nameKey: string;
  trade: string;
  paymentMethod: PaymentMethod;
  isTaxExempt: boolean;
  sites: SeededSite[];
};

const usualPayments: PaymentMethod[] = [
  'bill-account',
  'bill-account',
  'bill-account',
  'credit-card',
  'credit-card',
  'cash',
  'check',
  'zelle',
  'collect-on-site',
];

const invoiceGroupings: Record<string, 'site' | 'po'> = { Builders: 'po', Apartments: 'site' };

/** Gives a function that adds one more customer, with its sites. */
export function customerMaker({ db }: Context, dice: Dice) {
  const insertCustomer = rowInserter(db, customers);
  const insertSite = rowInserter(db, sites);
  const insertAccount = rowInserter(db, customerAccounts);
  const insertSiteAccount = rowInserter(db, siteAccounts);
  let made = 0;

  function somePlace(houseNumber: number) {
    const [street, town] = [dice.pick(streets), dice.pick(towns)];
    return { address: `${houseNumber} ${street}, ${town.name}`, town };
  }

  /** Within three miles or so of a town's middle. */
  const near = (degrees: number) => (Math.round(degrees * 100_000) + dice.between(-4000, 4000)) / 100_000;

  function addSite(customerId: number, position: number, needsPo: boolean): SeededSite {
    const { address, town } = somePlace(position * 1000 + dice.between(10, 999));
    const [latitude, longitude] = [near(town.latitude), near(town.longitude)];
    const siteName = position === 0 ? null : `Lot ${position}`;
    const id = insertSite({
      customerId,
      address,
      addressKey: addressKey(address),
      siteName,
      isDefault: position === 0,
      latitude,
      longitude,
    });
    const poNumber = needsPo ? `PO-${4000 + id}` : null;
    if (poNumber) insertSiteAccount({ siteId: id, poNumber });
    return {
      id,
      siteName,
      address,
      zip: zipOf(address),
      gps: `${latitude.toFixed(5)},${longitude.toFixed(5)}`,
      poNumber,
    };
  }

  return (createdAt: string): SeededCustomer => {
    const trade = dice.pick(nameParts.trade);
    const name = `${dice.pick(nameParts.first)} ${dice.pick(nameParts.second)} ${trade}${dice.pick(nameParts.ending)}`;
    const key = nameKey(name);
    const phoneDigits = `${200 + ((312 + Math.floor(made / 100)) % 800)}55501${String(made++ % 100).padStart(2, '0')}`;
    const id = insertCustomer({
      name,
      nameKey: key,
      phone: formatPhone(phoneDigits),
      phoneDigits,
      email: dice.chance(0.7) ? `office@${key.split(' ').slice(0, 3).join('')}.example` : null,
      billingAddress: somePlace(dice.between(10, 9999)).address,
      createdAt,
    });

    const poRequired = trade === 'Builders' || trade === 'Apartments';
    const ownSites = Array.from({ length: dice.pick([1, 1, 2, 2, 3]) }, (_, position) =>
      addSite(id, position, poRequired),
    );
    const paymentMethod =
      trade === 'Metals' ? dice.pick<PaymentMethod>(['rematter', 'scrapright']) : dice.pick(usualPayments);
    const isTaxExempt = made % 25 === 0;
    insertAccount({
      customerId: id,
      defaultPaymentMethod: paymentMethod,
      billingCycle: paymentMethod === 'bill-account' && made % 8 === 0 ? 'weekly' : 'monthly',
      invoiceBy: invoiceGroupings[trade],
      language: made % 30 === 2 ? 'es' : null,
      poRequired,
      taxExempt: isTaxExempt,
      taxExemptReason: isTaxExempt ? 'Resale certificate on file' : null,
      alert: alerts[made % 30],
    });
    return { id, nameKey: key, trade, paymentMethod, isTaxExempt, sites: ownSites };
  };
}
