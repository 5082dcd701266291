import { expect, test } from 'vitest';
import { isWorkOf } from './driver-identity.ts';

const dana = { id: 7, name: 'Dana Driver', username: '5125550101' };
const work = { driver: dana, fields: { dataEpoch: 'first' } };

test.each([
  ['a new name and number', 'first', { name: 'Dana D.', username: '5125550102' }, true],
  ['the next holder of the company phone', 'first', { id: 8, name: 'Nora Next' }, false],
  ['an earlier number brought back by a restore', 'restored', { username: '5125550102' }, true],
  ['being added again after a restore', 'restored', { id: 8, name: 'Dana' }, true],
  ['someone who got the id after a restore', 'restored', { name: 'Nora Next', username: '5125550102' }, false],
])('whose work it is, given %s', (_case, epoch, changes, isTheirs) => {
  expect(isWorkOf({ ...dana, ...changes }, work, epoch)).toBe(isTheirs);
});
