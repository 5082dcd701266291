import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { translator } from '../i18n.ts';
import { protectText } from './csv-cells.ts';
import { promiseText, windowText } from './time-window-text.ts';
import { readTimeOrWindow, readTimeWindow, windowBounds, windowSortTime } from './time-window.ts';

test.each([
  ['08:00 to 10:00', ['8 to 10', '8-10', '8 – 10', '8a-10a', '8-10am', '0800-1000', 'between 8 and 10', '8to10']],
  ['08:00 to 10:00', ['de 8 a 10', '8a10', 'entre las 8 y las 10', 'de 8 a 10 de la mañana', '8 a. m. a 10 a. m.']],
  ['08:00 to 10:00', ['from 8 until 10', 'desde las 8 hasta las 10', "8 to 10 o'clock", 'de 8 a 10 hrs', '８-１０']],
  ['13:00 to 15:00', ['1-3', '1 to 3 PM', '13-15', '1:00-3:00', 'de la 1 a las 3', '1 to 3 in the afternoon']],
  ['11:00 to 13:00', ['11 to 1', '11-1pm', '11am-1', 'after 11 before 1']],
  ['08:30 to 12:00', ['8:30-12', '830 to noon', '8.30-12pm', 'de 8 y media a mediodía', 'de 8:30 al mediodía']],
  ['12:00 to 14:00', ['12-2', 'noon to 2', '12 noon - 2 p.m.']],
  ['05:00 to 07:00', ['5-7am', '5am-7', '05:00-07:00']],
  ['06:00 to 08:00', ['6-8']],
  ['08:00 to 17:00', ['8-5', '8 to 5pm']],
  ['18:00 to 20:00', ['6-8pm', '6pm-8']],
  ['before 10:00', ['before 10', 'by 10am', 'No later than 10', 'antes de las 10', 'hasta las 10', 'Before 10.']],
  ['before 12:00', ['before noon', 'antes del mediodía']],
  ['after 14:00', ['after 2pm', 'after 2', 'not before 2', 'después de las 2', 'a partir de las 2 de la tarde']],
  ['AM', ['AM', 'a.m.', 'morning', 'in the morning', 'any time AM', 'por la mañana']],
  ['PM', ['pm', 'P.M.', 'afternoon', 'en la tarde']],
  ['first stop', ['First stop', 'first', '1st', 'first thing in the morning', 'primera parada', 'a primera hora']],
])('%s is how %j are kept', (value, spellings) => {
  expect(spellings.map((typed) => [typed, readTimeWindow(typed)])).toEqual(
    spellings.map((typed) => [typed, { value }]),
  );
});

test.each([
  ['unreadable', ['', 'ASAP', 'last stop', '8 to', '8-25', '8:75-10', '8-10 or 2-4', 'not AM', '2027-08-10', '8/10']],
  ['oneTime', ['9', '9:30 am', 'noon']],
  ['backwards', ['3-1', '10 to 8', '8-8', '2pm to 10am', '22:00-02:00']],
])('%s: %j', (problem, spellings) => {
  expect(spellings.map((typed) => [typed, readTimeWindow(typed).problem])).toEqual(
    spellings.map((typed) => [typed, `jobs.time.${problem}`]),
  );
});

test.each([
  [{ time: '09:30' }, ['9:30', '930', '0930A', '09:30', '9.30 am', 'at 9:30', 'a las 9 y media']],
  [{ time: '14:00' }, ['2', '2p', '0200P', '14:00', '2:00 PM']],
  [{ time: '00:00' }, ['12am', '00:00']],
  [{ timeWindow: '08:00 to 10:00' }, ['8-10', '8 a 10']],
  [{}, ['', ' ', 'Any time']],
])("booking's time field reads %j from %j, and from what it then shows", (value, spellings) => {
  for (const typed of [...spellings, promiseText(value, translator('en'))]) {
    expect([typed, readTimeOrWindow(typed)]).toEqual([typed, { value }]);
  }
});

test('windows sort in the order of the day, around the 09:00 of a job with no time', () => {
  const windows = ['first stop', 'before 10:00', '07:00 to 09:00', 'AM', '10:00 to 12:00', 'PM', 'after 14:00'];
  expect(windows.map(windowSortTime).join(' ')).toBe('00:00 06:00 07:00 08:00 10:00 12:00 14:00');
  expect(['first stop', 'AM', 'PM'].map(windowBounds)).toEqual([
    { from: 0, to: Infinity, isFirst: true },
    { from: 0, to: 720, isFirst: false },
    { from: 720, to: Infinity, isFirst: false },
  ]);
});

const seeded = { seed: 1, numRuns: 2000 };
const hourOf = (minute: number) => `${Math.floor(minute / 60) % 12 || 12}:${String(minute % 60).padStart(2, '0')}`;
const halfOf = (minute: number) => (minute < 720 ? 'am' : 'pm');
const boundsOf = (typed: string) => windowBounds(readTimeWindow(typed).value ?? '');

test('any two times of a day are read as they were said', async () => {
  const minutes = fc.uniqueArray(fc.integer({ min: 0, max: 1439 }), { minLength: 2, maxLength: 2 });
  await fc.assert(
    fc.property(minutes, fc.constantFrom('-', ' to ', ' a ', ' – '), (pair, joint) => {
      const [from, to] = [Math.min(...pair), Math.max(...pair)];
      const typed = `${hourOf(from)} ${halfOf(from)}${joint}${hourOf(to)}${halfOf(to)}`;
      expect(boundsOf(typed)).toEqual({ from, to, isFirst: false });
    }),
    seeded,
  );
});

test('a window of the working day needs no am or pm', async () => {
  await fc.assert(
    fc.property(fc.integer({ min: 6 * 60, max: 17 * 60 }), fc.integer({ min: 1, max: 11 * 60 }), (from, length) => {
      const to = Math.min(from + length, 19 * 60);
      expect(boundsOf(`${hourOf(from)}-${hourOf(to)}`)).toEqual({ from, to, isFirst: false });
    }),
    seeded,
  );
});

test('whatever is understood has room in it, survives a spreadsheet, and is read back as it is kept and shown', async () => {
  const time = fc
    .tuple(fc.nat(24), fc.constantFrom('', '', ':00', ':30', '15'), fc.constantFrom('', '', 'am', ' PM', 'p'))
    .map((parts) => parts.join(''));
  const word = fc.constantFrom('before', 'after', 'de', 'antes de las', 'to', '-', 'a', 'AM', 'tarde', 'first', 'noon');
  const typed = fc.oneof(
    fc.tuple(time, word, time),
    fc.tuple(word, time),
    fc.array(fc.oneof(time, word, fc.string()), { maxLength: 4 }),
  );
  const understood = new Set();
  await fc.assert(
    fc.property(typed, (parts) => {
      const { value } = readTimeWindow(parts.join(' '));
      if (!value) return;
      understood.add(value);
      const { from, to } = windowBounds(value);
      expect(from).toBeLessThan(to);
      expect(windowSortTime(value)).toMatch(/^([01]\d|2[0-3]):[0-5]\d$/);
      expect(protectText(value)).toBe(value);
      for (const text of [value, windowText(value, translator('en')), windowText(value, translator('es'))]) {
        expect(readTimeWindow(text)).toEqual({ value });
      }
    }),
    seeded,
  );
  expect(understood.size).toBeGreaterThan(150);
});
