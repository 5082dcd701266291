import { expect, test } from 'vitest';
import { readCompletion } from './completion.ts';
import { blankTicket } from './ticket.ts';

function read({
  type = 'drop-off',
  typedTime = null,
  now = '2027-03-15T20:00:30.000Z',
  weight = '',
  isTicketLater = false,
  startTime = null,
}) {
  const draft = { ticket: { ...blankTicket({}), weight }, isTicketLater, collected: '', notes: '' };
  return readCompletion({ type, startTime }, draft, { typedTime, timeZone: 'America/Chicago', now: new Date(now) });
}

test.each([
  { name: 'an untouched time is the moment of the tap', typedTime: null, at: '2027-03-15T20:00:30.000Z' },
  { name: "a typed time is on the company's clock", typedTime: '14:30', at: '2027-03-15T19:30:00.000Z' },
  { name: 'a few minutes ahead is still today', typedTime: '15:05', at: '2027-03-15T20:05:00.000Z' },
  { name: 'later than that is yesterday', typedTime: '23:50', at: '2027-03-15T04:50:00.000Z' },
  {
    name: 'a change of the clocks is counted',
    typedTime: '01:30',
    now: '2027-03-14T13:00:00Z',
    at: '2027-03-14T07:30:00.000Z',
  },
])('$name', ({ at, ...form }) => {
  expect(read(form).fields.completionTime).toBe(at);
});

test.each([
  { type: 'pickup', isValid: false },
  { type: 'pickup', isTicketLater: true, weight: '2', isValid: true },
  { type: 'relocate', isValid: true },
  { type: 'relocate', weight: 'heavy', isValid: false },
  { type: 'inspection', isValid: true },
])('a $type with the weight $weight sends none, and is valid: $isValid', ({ isValid, ...form }) => {
  const completion = read(form);
  expect([completion.isValid, completion.fields.weightLbs]).toEqual([isValid, undefined]);
});

test.each([
  { typedTime: '14:10', isValid: true },
  { typedTime: '14:09', isValid: false },
  { typedTime: '15:30', isValid: false },
])('at 15:00, a job started at 14:10 can have ended at $typedTime: $isValid', ({ typedTime, isValid }) => {
  expect(read({ typedTime, startTime: '2027-03-15T19:10:45.000Z' }).isValid).toBe(isValid);
});
