import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { matchTickets } from './match-tickets.ts';
import { addTicketRows, shareOut, shareWeight } from './ticket-figures.ts';
import { isSlipOf, ticketKey } from './ticket-numbers.ts';

const march = (day) => `2027-03-${String(day).padStart(2, '0')}`;
const thing = (id, key, day, weightLbs, fields = {}) => ({
  id,
  key,
  date: march(day),
  through: march(31),
  weightLbs,
  cents: 100,
  dumpSiteId: 1,
  ...fields,
});

/** Each is `[key, day, pounds, fields?]`, and is known by its place. */
function pairs(tickets, loads, spokenFor?) {
  const [theirs, ours] = [tickets, loads].map((list) => list.map((each, id) => thing(id, ...each)));
  const matches = matchTickets(theirs, ours, spokenFor);
  return theirs.map(({ id }) => (matches.get(id) ?? []).map((load) => load.id).join('+'));
}

const [noDump, otherDump] = [{ dumpSiteId: null }, { dumpSiteId: 2 }];

// oxfmt-ignore
test.each([
  ['by number, whatever the weight', [['1', 5, 4000]], [['1', 5, 9000]], ['0']],
  ['by date and weight within 20 lb', [['1', 5, 4000], ['2', 6, 4000]], [[null, 5, 4020], [null, 6, 4021]], ['0', '']],
  ['a load that waited over the weekend', [['1', 8, 4000], ['2', 9, 6000]], [[null, 5, 4000], [null, 5, 6000]], ['0', '']],
  ['no load that was hauled after its ticket', [['1', 5, 4000]], [[null, 6, 4000]], ['']],
  ['each day with its own', [['1', 5, 4000], ['2', 6, 4000]], [[null, 6, 4000], [null, 5, 4000]], ['1', '0']],
  ['neither of two loads', [['1', 5, 4000]], [[null, 5, 4000], [null, 5, 4010]], ['']],
  ['neither of two tickets', [['1', 5, 4000], ['2', 5, 4010]], [[null, 5, 4000]], ['', '']],
  ['a load with a wrong number', [['4417', 5, 4000]], [['12', 5, 4000]], ['0']],
  ['two boxes on one ticket', [['1', 5, 7000]], [['1', 5, 3000], ['1', 5, 4000]], ['0+1']],
  ['the one that fits, of two with its number', [['11', 5, 3000], ['12', 5, 4000]], [['11', 5, 3000], ['11', 5, 4000]], ['0', '1']],
  ['a ticket billed twice only once', [['1', 5, 4000], ['1', 5, 4000]], [['1', 5, 4000], [null, 5, 4000]], ['0', '']],
  ['a load that names no dump', [['1', 5, 4000], ['2', 6, 5000]], [['1', 5, null, noDump], [null, 6, 5000, noDump]], ['0', '1']],
  ['neither of two dumps with its number', [['1', 5, 4000], ['1', 5, 5000, otherDump]], [['1', 5, null, noDump]], ['', '']],
  ['the dump whose weight fits', [['1', 5, 4000], ['1', 5, 5000, otherDump]], [['1', 5, 5000, noDump]], ['', '0']],
  ["another dump's load only if all else fits", [['1', 5, 4000], ['2', 5, 5000], ['3', 5, 7000]], [['1', 5, 4000, otherDump], ['2', 5, 6000, otherDump], [null, 5, 7000, otherDump]], ['0', '', '']],
  ['no load of last year', [['1', 5, 4000]], [['1', 5, 4000, { date: '2026-03-05' }]], ['']],
  ['no credit', [['1', 5, 4000, { cents: -100 }]], [['1', 5, 4000]], ['']],
])('the matcher pairs %s', (_name, tickets, loads, expected) => {
  expect(pairs(tickets, loads)).toEqual(expected);
});

test('a ticket whose number a decided ticket has is not paired on weight', () => {
  const spokenFor = [{ dumpSiteId: 1, key: '7' }];
  expect(pairs([['7', 5, 4000]], [[null, 5, 4000]], spokenFor)).toEqual(['']);
});

test('no load is paired twice, and the order of the rows makes no difference', async () => {
  const fields = (dumps) =>
    fc.tuple(
      fc.constantFrom(null, null, '11', '12', '13', '40', '577'),
      fc.integer({ min: 1, max: 6 }),
      fc.constantFrom(null, 4000, 4015, 4030, 6000, 8000),
      fc.record({ dumpSiteId: fc.constantFrom(...dumps) }),
    );
  const tickets = fc.uniqueArray(fields([1]), { selector: (ticket) => ticket[0] ?? ticket });
  const property = fc.property(tickets, fc.array(fields([1, 1, 2, null])), (listed, hauled) => {
    const [theirs, ours] = [listed, hauled].map((list) => list.map((each, id) => thing(id, ...each)));
    const idsOf = (matches) => theirs.map(({ id }) => new Set(matches.get(id)?.map((load) => load.id)));
    const matches = matchTickets(theirs, ours);
    const paired = [...matches.values()].flat();
    expect(new Set(paired).size).toBe(paired.length);
    expect(idsOf(matchTickets(theirs.toReversed(), ours.toReversed()))).toEqual(idsOf(matches));
  });
  await fc.assert(property, { seed: 17, numRuns: 500 });
});

test('ten times the tickets take ten times the looks, even when all weigh the same on one day', () => {
  function looksAt(count) {
    let looks = 0;
    const watched = (id) => new Proxy(thing(id, null, 5, 4000), { get: (item, name) => (looks++, item[name]) });
    const many = () => Array.from({ length: count }, (_, id) => watched(id));
    expect(matchTickets(many(), many()).size).toBe(0);
    return looks;
  }
  expect(looksAt(1000)).toBeLessThan(11 * looksAt(100));
});

test('numbers are compared without zeros, marks or case', () => {
  expect(['0004417', '#44-17', ' 4417'].map(ticketKey)).toEqual(['4417', '4417', '4417']);
  expect(['t 12', 'n/a', '000', null].map(ticketKey)).toEqual(['T12', null, null, null]);
  const others = ['T884417', '884471', '88417', '885417', '417', '17', '993417'];
  expect(others.filter((key) => isSlipOf('884417', key))).toEqual(others.slice(0, 5));
});

// oxfmt-ignore
test.each([
  ['a fee with no weight', [[4260, 9000], [null, 500]], [4260, 9500]],
  ['a fee that repeats the weight', [[4260, 9000], [4260, 500], [4260, -100]], [4260, 9400]],
  ['a fee with a quantity', [[4260, 9000], [2000, 500, true]], [4260, 9500]],
  ['two materials', [[4000, 9000], [1000, 3000]], [5000, 12_000]],
  ['a reversal', [[4260, 9000], [-4260, -9000]], [0, 0]],
  ['a reversal that is billed anew', [[4260, 9000], [4260, -9000], [4000, 8000]], [4000, 8000]],
])("a ticket's rows add up: %s", (_name, rows, [weightLbs, cents]) => {
  const given = rows.map(([lbs, amount, isCount]) => ({ weightLbs: lbs, cents: amount, isCount }));
  expect(addTicketRows(given)).toEqual({ weightLbs, cents });
});

test('shares are whole, never negative, and add up', async () => {
  const weights = fc.array(fc.option(fc.nat(20_000)), { minLength: 1, maxLength: 4 });
  const property = fc.property(fc.nat(50_000), weights, (total, sizes) => {
    for (const shares of [shareWeight(total, sizes), shareOut(total, sizes.map(Number))]) {
      expect(shares.every((share) => Number.isInteger(share) && share >= 0)).toBe(true);
      expect(shares.reduce((sum, share) => sum + share)).toBe(total);
    }
  });
  await fc.assert(property, { seed: 17 });
  expect(shareWeight(7000, [3000, null])).toEqual([3000, 4000]);
});
