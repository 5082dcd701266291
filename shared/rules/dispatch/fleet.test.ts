import { expect, test } from 'vitest';
import { readPoint } from '../../values/coordinates.ts';
import { googleMapsUrl, groupsOf, livenessOf, samsaraDashboardUrl } from './fleet.ts';

test.each([
  ['2027-03-15T12:01:00Z', 'live'],
  ['2027-03-15T11:55:01Z', 'live'],
  ['2027-03-15T11:55:00Z', 'recent'],
  ['2027-03-15T11:45:01Z', 'recent'],
  ['2027-03-15T11:45:00Z', 'offline'],
  ['yesterday', 'offline'],
  [null, 'offline'],
])('at noon, a truck located at %s is %s', (locatedAt, liveness) => {
  expect(livenessOf(locatedAt, Date.parse('2027-03-15T12:00:00Z'))).toBe(liveness);
});

test('the tag filter ignores case, and an empty one keeps every tag', () => {
  const tags = [{ name: 'North lvr' }, { name: 'Shop' }];
  expect(groupsOf(tags, 'LVR')).toEqual(['North lvr']);
  expect(groupsOf(tags, '')).toEqual(['North lvr', 'Shop']);
});

test('one point is a pin, and several are separated by a pipe', () => {
  const points = [1, 2, 3].map((latitude) => ({ latitude, longitude: -97 }));
  expect(googleMapsUrl(points.slice(0, 1))).toBe('https://www.google.com/maps/search/?api=1&query=1%2C-97');
  expect(googleMapsUrl(points)).toBe(
    'https://www.google.com/maps/dir/?api=1&destination=3%2C-97&waypoints=1%2C-97%7C2%2C-97',
  );
});

test("the dashboard is in the API's region", () => {
  expect(samsaraDashboardUrl('https://api.samsara.com')).toBe('https://cloud.samsara.com');
  expect(samsaraDashboardUrl('https://api.eu.samsara.com/')).toBe('https://cloud.eu.samsara.com');
});

test.each(['Location unavailable', '', '0,0', '91,10', '30.2', null])('%s is no position', (text) => {
  expect(readPoint(text)).toBeNull();
});
