// `npm run test:quick [-- REF]`: the static checks, and the tests of what changed.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { stop } from '../bootstrap/programs.mjs';
import { fromRoot, projectRoot } from '../paths.mjs';
import { ensureBuilt } from './build.mjs';
import { chooseTests, findImporters, isBrowserTest } from './choose-tests.mjs';
import { ensureBrowser, runPlaywright, runSteps, runVitest, staticChecks } from './test-steps.mjs';

const MAX_PATHS_LISTED = 10;

function gitPaths(command, ...args) {
  const { status, stdout, stderr, error } = spawnSync('git', [command, '-z', ...args], {
    cwd: projectRoot,
    encoding: 'utf8',
  });
  if (status !== 0) stop(`Git cannot say what changed: ${error?.message ?? stderr.trim()}`);
  return stdout.split('\0').filter(Boolean);
}

const untrackedFiles = () => gitPaths('ls-files', '--others', '--exclude-standard');

/** Counted from where the two histories part, so that `main` means the work of this branch alone. */
const changedSince = (ref) => [
  ...gitPaths('diff', '--name-only', '--no-renames', '--merge-base', '--end-of-options', ref, '--'),
  ...untrackedFiles(),
];

function findChanges(ref) {
  if (ref) return { what: `since ${ref}`, changed: changedSince(ref) };
  const changed = changedSince('HEAD');
  if (changed.length > 0) return { what: 'since the last commit', changed };
  return { what: 'in the last commit', changed: changedSince('HEAD~') };
}

function readProject() {
  const read = (path) => readFileSync(fromRoot(path), 'utf8');
  const files = [...gitPaths('ls-files'), ...untrackedFiles()].filter((path) => existsSync(fromRoot(path)));
  const sources = files.filter((path) => /\.(tsx?|mjs)$/.test(path)).map((path) => [path, read(path)]);
  return { files, importers: findImporters(Object.fromEntries(sources), JSON.parse(read('package.json')).imports) };
}

function printList(title, paths, limit = MAX_PATHS_LISTED) {
  if (paths.length === 0) return;
  const more = paths.length > limit ? [`and ${paths.length - limit} more`] : [];
  console.log([`${title}:`, ...paths.slice(0, limit), ...more].join('\n  '));
}

export default async function testQuick([ref]) {
  const { what, changed } = findChanges(ref);
  const { chosen, left, widelyUsed, untested } = chooseTests({ changed, ...readProject() });
  console.log(`Files changed ${what}: ${changed.length}`);
  printList('Chosen', chosen, Infinity);

  const browserTests = chosen.filter(isBrowserTest);
  const exitCode = await runSteps({
    ...staticChecks,
    Build: () => ensureBuilt().then(() => 0),
    'Unit, API and desktop tests': () => runVitest(chosen.filter((path) => !isBrowserTest(path))),
    ...(browserTests.length > 0 && { Chromium: ensureBrowser, 'Browser tests': () => runPlaywright(browserTests) }),
  });

  console.log(`\nLeft to "npm test": ${left.length} of ${chosen.length + left.length} test files.`);
  printList('Used nearly everywhere, and checked here only by the main job and unit tests', widelyUsed);
  printList('No test was chosen for', untested);
  return exitCode;
}
