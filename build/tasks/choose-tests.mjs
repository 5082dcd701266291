// Which tests speak for a change. Every API test imports the whole server, so imports alone would choose them all.
import { posix } from 'node:path';

/** Beyond this many test files, a shared file counts as the ground that everything stands on. */
const MAX_TESTS_OF_SHARED_FILE = 12;

const MAIN_JOB = /^tests\/(api|browser)\/main-job\./;
const ALWAYS = /^tests\/structure\//;
/** These need engines of their own, or real Electron. */
const NEVER = /^tests\/(windows\/|webkit\/|hledger\/|desktop\/.*\.spec\.)/;

/** Code that its tests reach as a program or a page, without importing it. */
const reachedFromOutside = [
  [/^renderer\/driver\//, /^tests\/browser\/driver\./],
  [/^renderer\/office\/(shell\/|main\.|index\.)|^renderer\/common\/.*\.css$/, /^tests\/browser\/shell\./],
  [/^electron\//, /^tests\/desktop\/(?!packaged|tarball)/],
  [/^server\/cli\//, /^tests\/api\/command-line\./],
  [/^server\/db\/migrations\/|^tests\/fixtures\/releases\//, /^tests\/releases\//],
];

const FEATURE_FILE =
  /^(?:server\/features|renderer\/office\/features|shared\/schemas|shared\/locales\/\w+)\/([\w-]+\/[\w-]+)[/.]/;
const IMPORT = /^(?:import|export) (?!type )(?:[^;']*? from )?'([.#][^']+)'|\bimport\('([.#][^']+)'/gm;

export const isBrowserTest = (path) => /\.spec\.tsx?$/.test(path);
const isTest = (path) => /\.(test|spec)\.tsx?$/.test(path);

/**
 * Maps each of our files to those that import more than types from it.
 * `sources` maps a path to its text, and `aliases` is the `imports` of package.json.
 */
export function findImporters(sources, aliases) {
  const importers = new Map();
  for (const [path, text] of Object.entries(sources)) {
    for (const [, atTop, onDemand] of text.matchAll(IMPORT)) {
      const name = atTop ?? onDemand;
      const target = name.startsWith('#')
        ? posix.normalize(name.replace(/^#\w+\//, (alias) => aliases[`${alias}*`].slice(0, -1)))
        : posix.join(posix.dirname(path), name);
      importers.set(target, [...(importers.get(target) ?? []), path]);
    }
  }
  return importers;
}

/**
 * Gives the `chosen` test files and those `left`. Of the changed files, `widelyUsed` concern too many tests to run,
 * so that the main job stands in, and `untested` concern none.
 */
export function chooseTests({ changed, files, importers }) {
  const allTests = files.filter(isTest).toSorted();
  const tests = allTests.filter((test) => !NEVER.test(test));
  const matching = (pattern) => tests.filter((test) => pattern.test(test));

  function testsOfFeature(path) {
    const feature = FEATURE_FILE.exec(path)?.[1];
    const suites = path.startsWith('renderer/') ? 'browser' : 'api|browser';
    return feature ? matching(new RegExp(`^tests/(${suites})/${feature}[-./]`)) : [];
  }

  /** Follows the file's importers as far as the first feature, test or program. */
  function testsOfUsers(start) {
    const found = new Set();
    const paths = new Set([start]);
    for (const path of paths) {
      const outside = reachedFromOutside.find(([source]) => source.test(path))?.[1];
      const own = [
        ...tests.filter((test) => test === path),
        ...testsOfFeature(path),
        ...(outside ? matching(outside) : []),
      ];
      for (const test of own) found.add(test);
      if (own.length === 0) for (const importer of importers.get(path) ?? []) paths.add(importer);
    }
    return [...found];
  }

  const unitTestsBeside = (path) =>
    tests.filter((test) => !test.startsWith('tests/') && path.startsWith(`${posix.dirname(test)}/`));

  const chosen = new Set(matching(ALWAYS));
  const [widelyUsed, untested] = [[], []];
  for (const path of changed) {
    const users = testsOfUsers(path);
    const isWidelyUsed = users.length > MAX_TESTS_OF_SHARED_FILE && testsOfFeature(path).length === 0;
    const found = [...(isWidelyUsed ? matching(MAIN_JOB) : users), ...unitTestsBeside(path)];
    if (isWidelyUsed) widelyUsed.push(path);
    if (found.length === 0) untested.push(path);
    for (const test of found) chosen.add(test);
  }

  const left = allTests.filter((test) => !chosen.has(test));
  return { chosen: tests.filter((test) => chosen.has(test)), left, widelyUsed, untested };
}
