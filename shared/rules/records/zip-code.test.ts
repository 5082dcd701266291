import { expect, test } from 'vitest';
import { stateCodes } from '../../values/address-words.ts';
import { readAddress } from './read-address.ts';
import { zipOf } from './zip-code.ts';

test.each([
  [' 78621-1234 ', '78621'],
  ['9 Ranch Rd, Elgin 78621', '78621'],
  ['9 ranch rd elgin texas 78621, USA', '78621'],
  ['9 Ranch Rd, Elgin TX 78621 (back gate)', '78621'],
  ['10400 Oak St, Elgin, TX 78621 - rear', '78621'],
  ['Gate in 10400 Oak St', undefined],
  ['12345 Oak St', undefined],
  ['9 Ranch Rd, CR 12345', undefined],
  ['Elgin, PO Box 78621', undefined],
])('the code of %j is %s', (address, zip) => {
  expect(zipOf(address)).toBe(zip);
});

test('after any state, the code is the one that the whole address is read to have', () => {
  for (const state of stateCodes.values()) {
    for (const street of ['9 Ranch Rd, Elgin', '12345 FM 969', '4 Oak St, Suite 2', 'PO Box 7']) {
      const address = `${street}, ${state.toUpperCase()} 78621-1234`;
      expect([zipOf(address), readAddress(address).zip], address).toEqual(['78621', '78621']);
    }
  }
});
