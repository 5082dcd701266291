import { expect, test } from 'vitest';
import { chargeLines } from './draft-bill.ts';

const terms = {
  priceCents: 45_000,
  includedLbs: 4000,
  centsPerExtraTon: 8000,
  includedDays: 7,
  centsPerExtraDay: 1500,
  dryRunFeeCents: 12_500,
};
const pickup = {
  type: 'pickup',
  status: 'completed',
  dryRunReason: null,
  priceCents: null,
  terms,
  weightLbs: 5000,
  serviceDate: '2027-03-11',
  readyDate: '2027-03-11',
};
const box = { sinceDay: '2027-03-01', terms };
const dryRun = { status: 'cancelled', priceCents: 45_000 };

test.each([
  ['tons and days past the terms', {}, box, { 'extra-tons': '40.00', 'extra-days': '45.00' }],
  ['exactly what is included', { weightLbs: 4000, readyDate: '2027-03-08' }, box, {}],
  ['one pound over', { weightLbs: 4001, readyDate: '2027-03-08' }, box, { 'extra-tons': '0.04' }],
  ['an early pickup stops the days', { weightLbs: null, readyDate: '2027-03-30' }, box, { 'extra-days': '45.00' }],
  ['unlimited tons and days', {}, { ...box, terms: { ...terms, includedLbs: null, includedDays: null } }, {}],
  ['a box rented with no terms', {}, { ...box, terms: null }, {}],
  ['an unknown box goes by the job’s terms', {}, undefined, { 'extra-tons': '40.00' }],
  ['scrap has no extra tons', { paymentMethod: 'scrapright' }, box, { 'extra-days': '45.00' }],
  ['a relocation has no overage', { type: 'relocate', priceCents: 15_000 }, box, { base: '150.00' }],
  ['a dry run is its fee alone', { ...dryRun, dryRunReason: 'blocked' }, undefined, { 'dry-run': '125.00' }],
  ['our own truck trouble is free', { ...dryRun, dryRunReason: 'truck-trouble' }, undefined, {}],
  ['a plain cancellation is free', dryRun, undefined, {}],
])('%s', (_name, changes, hauled, amounts) => {
  const lines = chargeLines({ ...pickup, ...changes }, hauled);
  expect(Object.fromEntries(lines.map((line) => [line.kind, line.amount]))).toEqual(amounts);
});
