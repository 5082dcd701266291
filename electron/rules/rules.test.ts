import { expect, test } from 'vitest';
import { MINUTE_MS } from '#shared/values/durations.ts';
import { autostartEntry } from './autostart-entry.ts';
import { linkTarget } from './link-policy.ts';
import { failureOutcome } from './print-job.ts';
import { afterFailure } from './restart-policy.ts';
import { startingBounds } from './window-bounds.ts';

test.each([
  ['http://127.0.0.1:4870/jobs?job=7', 'app'],
  ['blob:http://127.0.0.1:4870/5c1e', 'app'],
  ['https://maps.example/?q=1', 'outside'],
  ['tel:+15555550100', 'outside'],
  ['sms:5555550100?body=Cancelled', 'outside'],
  ['mailto:office@hauler.example', 'outside'],
  ['http://127.0.0.1:48700/', 'nowhere'],
  ['http://127.0.0.1:4870@other.example/', 'nowhere'],
  ['file:///C:/notes.txt', 'nowhere'],
  ['smb://files.example/share', 'nowhere'],
  ['about:blank', 'nowhere'],
  ['not a link', 'nowhere'],
])('%s opens: %s', (link, target) => {
  expect(linkTarget(link, 'http://127.0.0.1:4870')).toBe(target);
});

test.each([
  { name: 'a first failure restarts', minutesAgo: [], shouldRestart: true },
  { name: 'a second one restarts', minutesAgo: [1], shouldRestart: true },
  { name: 'a third in ten minutes does not', minutesAgo: [9, 1], shouldRestart: false },
  { name: 'old failures are forgotten', minutesAgo: [600, 11, 1], shouldRestart: true },
  { name: 'so are those from before the clock was set back', minutesAgo: [-600, -601], shouldRestart: true },
])('$name', ({ minutesAgo, shouldRestart }) => {
  const nowMs = 1e12;
  const earlier = minutesAgo.map((minutes) => nowMs - minutes * MINUTE_MS);
  expect(afterFailure(earlier, nowMs).shouldRestart).toBe(shouldRestart);
});

test('a window goes back to its monitor, or to the main one when that is unplugged', () => {
  const laptop = { x: 0, y: 0, width: 1280, height: 720 };
  const monitor = { x: -1920, y: 0, width: 1920, height: 1080 };
  const saved = { x: -1800, y: 40, width: 1500, height: 900 };

  expect(startingBounds(saved, [laptop, monitor], laptop)).toEqual(saved);
  expect(startingBounds(saved, [laptop], laptop)).toEqual({ width: 1280, height: 720 });
  expect(startingBounds({ ...saved, y: -300 }, [monitor], monitor)).toEqual({ width: 1366, height: 850 });
});

test.each([
  ['Print job canceled', 'cancelled'],
  ['Invalid deviceName provided', 'printer-missing'],
  ['No printers available on the network', 'printer-missing'],
  ['Invalid printer settings', 'failed'],
])('"%s" is reported as %s', (reason, outcome) => {
  expect(failureOutcome(reason)).toBe(outcome);
});

test('a path with spaces and signs stays one word in the autostart entry', () => {
  expect(autostartEntry(['/opt/My $5 100%/hauldesk'])).toContain(String.raw`Exec="/opt/My \\$5 100%%/hauldesk"`);
});
