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
  createdAt = '2027-03-01T15:00:00.000Z',
  scheduledDate = '2027-03-15T09:00',
  collected = '',
  ...payment
}) {
  const draft = { ticket: { ...blankTicket, weight }, isTicketLater, collected, notes: '' };
  return readCompletion({ type, startTime, createdAt, scheduledDate, ...payment }, draft, {
    typedTime,
    timeZone: 'America/Chicago',
    now: new Date(now),
  });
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

test.each([
  { name: 'a time that is ahead is refused', typedTime: '15:15', isValid: false },
  { name: 'so is one before the booking', typedTime: '09:59', createdAt: '2027-03-15T15:00:00Z', isValid: false },
  { name: 'the minute of the booking is taken', typedTime: '10:00', createdAt: '2027-03-15T15:00:30Z' },
  { name: 'just after midnight, last night is taken', typedTime: '23:50', now: '2027-03-15T05:10:00Z' },
  {
    name: 'a job due yesterday may have ended then, and the driver is asked',
    typedTime: '15:15',
    scheduledDate: '2027-03-14T09:00',
    doubts: ['driver.doubts.yesterday'],
  },
])('at 15:00, on a job never started: $name', ({ name: _name, isValid = true, doubts = [], ...form }) => {
  expect(read(form)).toMatchObject({ isValid, doubts });
});

test.each([
  { jobPrice: '450.00', collected: '450', doubts: [] },
  { jobPrice: '450.00', collected: '4500', doubts: ['otherAmount'] },
  { jobPrice: '450.00', collected: '45', doubts: ['otherAmount'] },
  { jobPrice: '450.00', collected: ' ', doubts: ['noAmount'] },
  { jobPrice: '0.00', collected: '', doubts: [] },
  { jobPrice: null, collected: '', doubts: [] },
  { jobPrice: null, collected: '450', doubts: [] },
  { jobPrice: null, collected: '4500', doubts: ['large'] },
  { jobPrice: '0.00', type: 'pickup', weight: '2.5', doubts: [] },
  { jobPrice: '0.00', type: 'pickup', weight: '25', doubts: ['heavy'] },
  { jobPrice: '0.00', type: 'pickup', weight: '25 lb', doubts: ['light'] },
])('$collected for $jobPrice, weighing $weight, is taken with the doubts $doubts', ({ doubts, ...form }) => {
  const completion = read({ paymentMethod: 'cash', ...form });
  expect(completion.isValid).toBe(true);
  expect(completion.doubts.map((doubt) => doubt.key ?? doubt)).toEqual(doubts.map((name) => `driver.doubts.${name}`));
});

test.each([
  { name: "the company's day, which is not UTC's", now: '2027-04-01T04:50:00Z', cents: 48_600 },
  { name: 'the new rate after midnight', now: '2027-04-01T05:10:00Z', cents: 49_500 },
  { name: 'the day of a typed time', now: '2027-04-01T05:10:00Z', typedTime: '23:50', cents: 48_600 },
])('the tax that is due goes by $name', ({ name: _name, cents, ...form }) => {
  const rate = { taxId: 1, name: 'State', kinds: null, from: null, until: null };
  const taxes = [
    { ...rate, percent: 8, until: '2027-04-01' },
    { ...rate, percent: 10, from: '2027-04-01' },
  ];
  const collected = String(cents / 100);
  expect(read({ ...form, paymentMethod: 'cash', jobPrice: '450.00', taxes, collected })).toMatchObject({
    due: { cents },
    doubts: [],
  });
});
