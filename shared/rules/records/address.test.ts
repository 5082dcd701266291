import { expect, test } from 'vitest';
import { addressKey } from './address.ts';

test.each([
  ['12 Oak St.', '12 OAK STREET'],
  ['5 N.W. Peña Ave, Suite 4', '5 northwest pena avenue ste 4'],
])('%s and %s are one place', (first, second) => {
  expect(addressKey(first)).toBe(addressKey(second));
});

test.each([
  ['12 Oak St', '12 Oak Ct'],
  ['12 Oak St', '1-2 Oak St'],
])('%s and %s are two places', (first, second) => {
  expect(addressKey(first)).not.toBe(addressKey(second));
});
