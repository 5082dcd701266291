import { expect, test } from 'vitest';
import { daysOnSiteColour, isLowStock, stockLevel, utilizationColour, utilizationPercent } from './stock-levels.ts';

test.each([
  [0, 'critical', 'red', true],
  [5, 'critical', 'red', true],
  [6, 'critical', 'red', false],
  [10, 'critical', 'red', false],
  [11, 'low', 'orange', false],
  [25, 'low', 'orange', false],
  [26, 'medium', 'yellow', false],
  [50, 'medium', 'yellow', false],
  [51, 'good', 'green', false],
])('%i of 100 available is %s and %s', (available, level, colour, isLow) => {
  const stock = { totalCount: 100, deployed: 100 - available, available };
  expect([stockLevel(stock), utilizationColour(utilizationPercent(stock)), isLowStock(stock)]).toEqual([
    level,
    colour,
    isLow,
  ]);
});

test('a size that warns of low stock is never called good', () => {
  expect(stockLevel({ totalCount: 4, deployed: 1, available: 3 })).toBe('low');
});

test('a total of 0 is not divided by', () => {
  expect(utilizationPercent({ totalCount: 0, deployed: 0, available: 0 })).toBe(0);
  expect(utilizationPercent({ totalCount: 0, deployed: 2, available: -2 })).toBe(0);
});

test('a box turns orange after 14 days on site, and red after 30', () => {
  expect([14, 15, 30, 31].map(daysOnSiteColour)).toEqual([undefined, 'orange', 'orange', 'red']);
});
