import { expect, test } from 'vitest';
import { photoPhases } from '../work/photo-steps.ts';
import { dumpSteps, momentOf, placeOf } from './photo-places.ts';

const [SITE, NEAR_SITE, DUMP, ROAD] = ['30.25,-97.75', '30.251,-97.751', '30.4,-97.6', '30.3,-97.7'];
const photo = (step, minute, gpsLocation = null) => ({ step, gpsLocation, takenAt: `2027-03-10T15:${minute}:00.000Z` });

test('every step of a customer’s job is before, during or after the work, or at the dump', () => {
  const { inspection: _inspection, ...ofCustomers } = photoPhases;
  const steps = Object.values(ofCustomers).flat(2);
  expect(steps.filter((step) => momentOf(photo(step, 10)) === 'other' && !dumpSteps.includes(step))).toEqual([]);
});

test.each([
  ['soon after the pickup, with no location', photo('Mobile Photo', 13), 'site'],
  ['just before the ticket, with no location', photo('Mobile Photo', 38), 'away'],
  ['back at the site after the dump', photo('Mobile Photo', 59, NEAR_SITE), 'site'],
  ['on the road, however soon', photo('Mobile Photo', 11, ROAD), 'away'],
  ['at the dump', photo('extra', 20, DUMP), 'away'],
])('a loose photo %s', (_case, loose, place) => {
  expect(placeOf(loose, [photo('before-pickup', 10, SITE), loose, photo('dump-site', 40, DUMP)])).toBe(place);
});

test('with nothing to compare it with, a loose photo is of the site', () => {
  const alone = photo('dry-run', 10, SITE);
  expect(placeOf(alone, [alone])).toBe('site');
});
