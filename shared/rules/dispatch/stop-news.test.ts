import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { movedStops } from './stop-news.ts';

const day = (ids: number[]) =>
  ids.map((id, index) => ({ id, routePosition: index + 1, scheduledDate: '2027-03-15T09:00' }));
const route = fc.uniqueArray(fc.integer({ min: 1, max: 12 }), { minLength: 1 });
const seeded = { seed: 4870 };

test('the stops that did not move are in their old order, whatever was added or taken out', async () => {
  await fc.assert(
    fc.property(route, route, (before, after) => {
      const moved = movedStops(day(before), day(after));
      const unmoved = (ids: number[]) =>
        ids.filter((id) => before.includes(id) && after.includes(id) && !moved.has(id));
      expect(unmoved(after)).toEqual(unmoved(before));
    }),
    seeded,
  );
});

test('one drag moves one stop: the dragged one, or the neighbour that now comes sooner', async () => {
  await fc.assert(
    fc.property(route, fc.nat(), fc.nat(), (before, fromAny, toAny) => {
      const [from, to] = [fromAny % before.length, toAny % before.length];
      const after = before.toSpliced(from, 1).toSpliced(to, 0, ...before.slice(from, from + 1));
      const expected = from === to ? [] : [to === from + 1 ? before[to] : before[from]];
      expect([...movedStops(day(before), day(after))]).toEqual(expected);
    }),
    seeded,
  );
});

test('a stop with a new time or day moves no other', () => {
  const [first, ...rest] = day([1, 2, 3]);
  const putOff = first ? [{ ...first, scheduledDate: '2027-03-16T09:00' }] : [];
  expect(movedStops(day([1, 2, 3]), [...rest, ...putOff]).size).toBe(0);
});
