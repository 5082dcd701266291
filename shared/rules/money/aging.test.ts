import { expect, test } from 'vitest';
import { addDays } from '../../values/dates.ts';
import { bucketOf, standingOf } from './aging.ts';

const DAY = '2027-06-30';
const open = (cents, daysLate = 0, isPrepayment = false) => ({ cents, dueDate: addDays(DAY, -daysLate), isPrepayment });

test.each([
  [-45, 'current'],
  [0, 'current'],
  [1, 'days1to30'],
  [30, 'days1to30'],
  [31, 'days31to60'],
  [60, 'days31to60'],
  [61, 'days61to90'],
  [90, 'days61to90'],
  [91, 'over90'],
  [900, 'over90'],
])('%i days past due is %s', (daysLate, bucket) => {
  expect(bucketOf(addDays(DAY, -daysLate), DAY)).toBe(bucket);
});

test('credit counts against the oldest debts, and a prepayment against none', () => {
  const debts = [open(300, 10), open(100, 70), open(500, -5)];
  expect(standingOf([...debts, open(-100)], DAY)).toMatchObject({
    balanceCents: 800,
    overdueCents: 300,
    daysOverdue: 10,
  });
  expect(standingOf([...debts, open(-100, 0, true)], DAY)).toMatchObject({
    balanceCents: 800,
    overdueCents: 400,
    daysOverdue: 70,
  });
  expect(standingOf([...debts, open(-450)], DAY)).toMatchObject({ overdueCents: 0, daysOverdue: 0 });
});
