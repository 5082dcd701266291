// Reads the built apps, so that their dependencies are held to the oldest browsers too.
import { globSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { findTooNew } from '#tests/support/too-new.ts';
import { oldestBrowsers } from '../../build/oldest-browsers.ts';
import { fromRoot } from '../../build/paths.mjs';

/** What the check reports and is no fault. Read the code around a use before adding to this. */
const harmless = [
  '.handle', // A method of Workbox's own.
  '.startViewTransition', // React calls it inside a `try`, and only for a component that we do not use.
  'Navigator.userAgentData', // Floating UI reads it into a variable, and tests that.
];

test.each(['assets', 'mobile'])('the scripts in dist/renderer/%s need nothing that an oldest browser lacks', (app) => {
  const scripts = globSync('**/*.js', { cwd: fromRoot('dist/renderer', app) });
  expect(scripts).not.toEqual([]);
  const found = scripts.flatMap((script) =>
    findTooNew(readFileSync(fromRoot('dist/renderer', app, script), 'utf8'))
      .filter((name) => !harmless.includes(name))
      .map((name) => `${script}: ${name}`),
  );
  expect(found).toEqual([]);
});

test.each([
  ['URL.canParse(a)', 'URL.canParse'],
  ['typeof URL < "u" && window.URL.parse(a)?.origin', 'URL.parse'],
  ['Map.groupBy(a, b)', 'Map.groupBy'],
  ['let { resolve } = Promise.withResolvers()', 'Promise.withResolvers'],
  ['AbortSignal.any([a, b])', 'AbortSignal.any'],
  ['requestIdleCallback(a)', 'requestIdleCallback'],
  ['Temporal.Now.instant()', 'Temporal'],
  ['new Intl.DurationFormat()', 'Intl.DurationFormat'],
  ['a.isSubsetOf(b)', '.isSubsetOf'],
  ['a.showPopover()', '.showPopover'],
  ['a.values().map(b)', 'Iterator.map'],
  ['{ using a = b() }', 'syntax'],
  ['/[a&&b]/v', 'syntax'],
  ['RegExp(`(?i:a)b`)', 'syntax'],
])('the check finds %s', (code, name) => {
  expect(findTooNew(code)).toContainEqual(expect.stringContaining(name));
});

test.each([
  'a.toSorted().findLast(b); structuredClone(a); /(?<=a)b/',
  'URL.canParse ? URL.canParse(a) : b(a)',
  'typeof requestIdleCallback == "function" && requestIdleCallback(a)',
  '"showPopover" in a && a.showPopover()',
  'a.checkVisibility?.()',
])('the check allows %s', (code) => {
  expect(findTooNew(code)).toEqual([]);
});

test('the manual names the same oldest browsers', () => {
  const manual = readFileSync(fromRoot('docs/guide/browsers.md'), 'utf8').toLowerCase();
  for (const [name, version] of Object.entries(oldestBrowsers)) expect(manual).toContain(`${name} ${version}`);
});
