import { globSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fromRoot } from '../../build/paths.mjs';

const waysRound = {
  'an address written by hand': /(\b(fetch|EventSource)\(\s*|\b(href|src)=\{?)['"`]\/api\//,
  'an unchecked request': /\buncheckedRequest\b/,
  'a cast to a checked type': /\bas (ApiUrl|ListUrl|ApiRequest|CheckedWork)\b/,
};
const screens = globSync('renderer/{office,driver}/**/*.{ts,tsx}', { cwd: fromRoot('.') });

test.each(Object.entries(waysRound))('no screen gets round the typed client with %s', (_name, pattern) => {
  expect(screens).not.toEqual([]);
  expect(screens.filter((path) => pattern.test(readFileSync(fromRoot(path), 'utf8')))).toEqual([]);
});
