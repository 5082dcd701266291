import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { withTypedHouseNumber } from './house-number.ts';

test.each([
  ['410 quar', 'Quarry Rd, Sampleton, TX 78700', '410 Quarry Rd, Sampleton, TX 78700'],
  ['410 quar', '410 Quarry Rd', '410 Quarry Rd'],
  ['410b quar', '410B Quarry Rd', '410B Quarry Rd'],
  ['12-14 quar', 'Quarry Rd', '12-14 Quarry Rd'],
  ['410 1/2 quar', 'Quarry Rd', '410 1/2 Quarry Rd'],
  ['410 quar', 'Quarry Supply, 410 Quarry Rd', 'Quarry Supply, 410 Quarry Rd'],
  ['410 8 mile', '8 Mile Rd', '410 8 Mile Rd'],
  ['410 highway 410', 'Highway 410', '410 Highway 410'],
  ['410 5th', '5th Ave', '410 5th Ave'],
  ['5th ave', '5th Avenue', '5th Avenue'],
  ['410', '4100 Quarry Rd', '4100 Quarry Rd'],
  ['410 quar', '4100 Quarry Rd', null],
])('%s, offered %s, gives %s', (typed, suggestion, expected) => {
  expect(withTypedHouseNumber(typed, suggestion)).toBe(expected);
});

test('whatever is offered starts with the typed number', async () => {
  const number = fc.integer({ min: 1, max: 30 });
  const street = fc.constantFrom('Quarry Rd', '5th Ave', 'Highway 12', '8 Mile Rd');
  const property = fc.property(number, fc.option(number), street, (typed, offered, name) => {
    const address = withTypedHouseNumber(`${typed} ${name}`, [offered, name].filter(Boolean).join(' '));
    if (offered === null) expect(address).toContain(name);
    expect(address?.split(' ')[0] ?? String(typed)).toBe(String(typed));
  });
  await fc.assert(property, { seed: 8 });
});
