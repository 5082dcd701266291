// Customers with random accounts are merged until one is left, and then so are its sites.
import { expect, test } from 'vitest';
import { createDice } from '#server/seed/dice.ts';
import { startTestCompany } from '#tests/support/company.ts';
import { addCustomer } from '#tests/support/records.ts';
import { modelSeeds } from '#tests/support/seeds.ts';

const CUSTOMERS = 5;
const addresses = ['12 Oak St', '9 Elm Ct', '400 Ash Rd'];

/** Every price and contact is one of a kind, so that each can be followed. */
async function addAccount(admin, dice, number) {
  const sites = addresses.filter(() => dice.chance(0.6)).map((address) => ({ address }));
  const account = { onHold: dice.chance(0.2), termsDays: dice.pick([null, 0, 15, 30]), notes: `Note ${number}` };
  const { id } = await addCustomer(admin, { ...account, sites });
  const path = `/api/customers/${id}`;
  await admin.ok.post(`${path}/contacts`, { name: `Contact ${number}` });

  const siteIds = ['', ...(await admin.ok.get(`${path}/sites`)).map((site) => site.id)];
  for (let count = 1; count <= 4; count++) {
    const scope = `siteId=${dice.pick(siteIds)}&material=${dice.pick(['', 'Concrete'])}`;
    await admin.ok.put(`${path}/prices/20-yard?${scope}`, { price: number * 100 + count });
  }
  return { id, ...account, numbers: [number], formerIds: [] as number[] };
}

async function mergeAsPreviewed(admin, path, duplicateId) {
  const amountsOf = (entries) => entries.map(({ price }) => price).toSorted();
  const book = async () => amountsOf(await admin.ok.get('/api/price-exceptions?limit=100'));
  const before = await book();
  const dropped = amountsOf((await admin.ok.post(`${path}/merge-preview`, { duplicateId })).droppedPrices);
  const merged = await admin.ok.post(`${path}/merge`, { duplicateId });
  expect(await book()).toEqual(before.filter((price) => !dropped.includes(price)));
  return merged;
}

test.each(modelSeeds(4))('merges lose nothing but the prices that their previews name (seed %i)', async (seed) => {
  await using company = await startTestCompany();
  const { admin } = company;
  const dice = createDice(seed);
  const takeFrom = (list) => list.splice(dice.between(0, list.length - 1), 1)[0];
  await admin.ok.post('/api/materials', { name: 'Concrete' });
  const accounts = [];
  for (let number = 1; number <= CUSTOMERS; number++) accounts.push(await addAccount(admin, dice, number));

  while (accounts.length > 1) {
    const [duplicate, kept] = [takeFrom(accounts), dice.pick(accounts)];
    const path = `/api/customers/${kept.id}`;
    const merged = await mergeAsPreviewed(admin, path, duplicate.id);
    kept.onHold ||= duplicate.onHold;
    kept.termsDays ??= duplicate.termsDays;
    kept.numbers.push(...duplicate.numbers);
    kept.formerIds.push(duplicate.id, ...duplicate.formerIds);

    const notes = kept.numbers.map((number) => `Note ${number}`).join('\n');
    expect(merged).toMatchObject({ onHold: kept.onHold, termsDays: kept.termsDays, notes });
    const contacts = (await admin.ok.get(`${path}/contacts`)).map(({ name }) => name);
    expect(contacts).toEqual(kept.numbers.map((number) => `Contact ${number}`).toSorted());
    for (const id of kept.formerIds) expect((await admin.ok.get(`/api/customers/${id}/successor`)).id).toBe(kept.id);
  }

  const sitesPath = `/api/customers/${accounts[0].id}/sites`;
  const sites = await admin.ok.get(sitesPath);
  while (sites.length > 1) {
    const duplicate = takeFrom(sites);
    await mergeAsPreviewed(admin, `${sitesPath}/${dice.pick(sites).id}`, duplicate.id);
  }
});
