// What a hauler would work out by hand from the rate sheet. It shares no code with the product.

/** A percent with up to three decimals, of cents, rounded half up. */
const percentOf = (cents, percent) => Number((BigInt(cents) * BigInt(Math.round(percent * 1000)) + 50_000n) / 100_000n);

const sum = (amounts) => amounts.reduce((total, cents) => total + cents, 0);
const daysBetween = (from, to) => (Date.parse(to) - Date.parse(from)) / 86_400_000;

export const dollars = (cents) => (cents === null ? null : (cents / 100).toFixed(2));

/** The narrowest entry that fits: by site, then by customer, then by material. */
export function entryFor(prices, { size, customer, site, material }) {
  const fits = (entry) =>
    entry.size === size &&
    [undefined, customer].includes(entry.customer) &&
    [undefined, site].includes(entry.site) &&
    [undefined, material].includes(entry.material);
  const rank = (entry) => (entry.site ? 4 : 0) + (entry.customer ? 2 : 0) + (entry.material ? 1 : 0);
  return prices.filter(fits).toSorted((one, other) => rank(other) - rank(one))[0];
}

export const feesFor = (fees, zip) =>
  fees.filter((fee) => fee.always || fee.zips?.includes(zip)).map((fee) => ({ ...fee }));

function ratesFor(rates, { site, day }) {
  const begun = rates.filter((rate) => rate.from <= day).toSorted((one, other) => one.from.localeCompare(other.from));
  const latest = new Map(begun.map((rate) => [rate.name, rate]));
  return [...latest.values()].filter((rate) => !rate.zips || rate.zips.includes(site.zip));
}

function overage({ box, weightLbs, day }) {
  if (!box || !weightLbs) return {};
  const { terms } = box.applied?.findLast(({ from }) => from <= day) ?? box;
  const { includedLbs, tonCents, includedDays, dayCents } = terms;
  return {
    'extra-tons': tonCents === null ? 0 : Math.round((Math.max(0, weightLbs - includedLbs) * tonCents) / 2000),
    'extra-days': Math.max(0, daysBetween(box.day, day) - includedDays) * dayCents,
  };
}

/** A job's total in cents. */
export function totalOf(job, rates) {
  const base = job.priceCents;
  const fees = [...(base > 0 ? job.fees : []), ...job.extras];
  const fee = sum(fees.map(({ cents, percent, quantity = 1 }) => quantity * (cents ?? percentOf(base, percent))));
  const byKind = { base, fee, ...overage(job) };
  const covered = ({ kinds }) => sum((kinds ?? Object.keys(byKind)).map((kind) => byKind[kind] ?? 0));
  const taxes = job.customer.isExempt ? [] : ratesFor(rates, job).map((rate) => percentOf(covered(rate), rate.percent));
  return sum([...Object.values(byKind), ...taxes]);
}
