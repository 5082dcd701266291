import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { HOUR_MS } from '../../values/durations.ts';
import { backupTime, surplusBackups } from './backups.ts';

const backupAt = (hour, reason = 'automatic') => ({
  createdAt: new Date(Date.UTC(2026, 0, 1) + hour * HOUR_MS).toISOString(),
  timeZone: 'UTC',
  reason,
});

const newestFirst = (backups) => backups.toSorted((first, second) => second.createdAt.localeCompare(first.createdAt));

function kept(backups) {
  const surplus = new Set(surplusBackups(newestFirst(backups)));
  return newestFirst(backups.filter((backup) => !surplus.has(backup)));
}

test('years of hourly backups thin to 24 hours, 30 days and 12 months', () => {
  const times = kept(Array.from({ length: 730 * 24 }, (_, hour) => backupAt(hour))).map(({ createdAt }) => createdAt);
  expect(times.filter((time) => time.startsWith('2027-12-31'))).toHaveLength(24);
  expect(times.filter((time) => time.startsWith('2027-12'))).toHaveLength(24 + 29);
  expect(times).toHaveLength(24 + 29 + 11);
  expect(times.at(-1)).toBe('2027-01-31T23:00:00.000Z');
});

test('a clock that jumps years ahead does not age the others out', () => {
  expect(surplusBackups([backupAt(90_000), backupAt(1), backupAt(0)])).toEqual([]);
});

test('a backup dated behind does not replace the true one of that hour', () => {
  expect(surplusBackups([backupAt(0.5), backupAt(9000), backupAt(0)])).toEqual([]);
});

test('a backup from before an import outlives the hourly one after it', () => {
  const backups = [backupAt(0.1), backupAt(0.2, 'before-import'), backupAt(0.3)];
  expect(surplusBackups(newestFirst(backups))).toEqual([backups[0]]);
});

test("thinning keeps the newest and the command line's, bounds the rest, and settles at once", async () => {
  const anyBackup = fc.tuple(fc.nat(20_000), fc.constantFrom('automatic', 'manual', 'command'));
  const histories = fc.uniqueArray(anyBackup, {
    selector: ([hour]) => hour,
    minLength: 1,
    maxLength: 300,
    size: 'max',
  });
  await fc.assert(
    fc.property(histories, (history) => {
      const backups = history.map(([hour, reason]) => backupAt(hour, reason));
      const left = kept(backups);
      const commands = backups.filter(({ reason }) => reason === 'command');
      expect(left).toEqual(expect.arrayContaining([newestFirst(backups)[0], ...commands]));
      expect(left.length - commands.length).toBeLessThanOrEqual(24 + 30 + 12 + 10);
      expect(surplusBackups(left)).toEqual([]);
    }),
    { seed: 7, numRuns: 30 },
  );
});

test("a backup's time is its own company's", () => {
  expect(backupTime({ ...backupAt(2), timeZone: 'America/Chicago' })).toMatch(/^12\/31\/2025, 8:00\sPM$/);
});
