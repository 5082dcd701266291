import { expect, test } from 'vitest';
import { zipOf } from './zip-code.ts';

test.for([
  ['78621', '78621'],
  ['9 Ranch Rd, Elgin 78621-1234', '78621'],
  ['9 Ranch Rd, Elgin TX 78621 (back gate)', '78621'],
  ['10400 Oak St, Elgin, TX 78621 - rear', '78621'],
  ['10400 Oak St', undefined],
  ['Gate in 10400 Oak St', undefined],
] as const)('the ZIP code of %s is %s', ([address, zip]) => expect(zipOf(address)).toBe(zip));
