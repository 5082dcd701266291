import { expect, test } from 'vitest';
import { chooseTests, findImporters } from './choose-tests.mjs';

const manyTests = Array.from({ length: 20 }, (_, number) => `tests/api/upkeep/backups-${number}.test.ts`);

const sources = {
  'server/start.ts': `import { routes } from './features/money/billing/routes.ts';\nimport './features/platform/live/routes.ts';`,
  'server/features/money/billing/routes.ts': `import {\n  charge,\n} from '#shared/rules/money/charges.ts';`,
  'server/features/work/jobs/routes.ts': `import type { Charge } from '#shared/rules/money/charges.ts';`,
  'renderer/office/features/work/jobs/feature.ts': `const page = lazy(() => import('../../../components/table.tsx'));`,
  'shared/rules/money/charges.test.ts': `import { charge } from './charges.ts';`,
  'shared/locales/locales.test.ts': '',
  'tests/support/company.ts': `import { startServer } from '#server/start.ts';`,
  'tests/structure/areas.test.ts': '',
  'tests/api/main-job.test.ts': '',
  'tests/api/money/billing.test.ts': '',
  'tests/api/money/billing-totals.test.ts': '',
  'tests/api/work/jobs.test.ts': `import { bookJob } from '../../support/records.ts';`,
  'tests/api/work/jobsites.test.ts': '',
  'tests/browser/driver.spec.ts': '',
  'tests/browser/main-job.spec.ts': '',
  'tests/browser/work/jobs-lists.spec.ts': '',
  'tests/windows/server.test.ts': '',
  ...Object.fromEntries(manyTests.map((path) => [path, `import { start } from '#tests/support/company.ts';`])),
};
const aliases = { '#shared/*': './shared/*', '#server/*': './server/*', '#tests/*': './tests/*' };
const project = { files: Object.keys(sources), importers: findImporters(sources, aliases) };
const choose = (...changed) => chooseTests({ changed, ...project });

const billing = ['tests/api/money/billing-totals.test.ts', 'tests/api/money/billing.test.ts'];
const jobs = ['tests/api/work/jobs.test.ts', 'tests/browser/work/jobs-lists.spec.ts'];
const mainJob = ['tests/api/main-job.test.ts', 'tests/browser/main-job.spec.ts'];

test.each([
  ['server/features/money/billing/routes.ts', billing],
  ['server/features/work/jobs/deleted/file.ts', jobs],
  ['shared/schemas/work/jobs.ts', jobs],
  ['shared/locales/es/work/jobs.json', ['shared/locales/locales.test.ts', ...jobs]],
  ['renderer/office/features/work/jobs/feature.ts', ['tests/browser/work/jobs-lists.spec.ts']],
  ['server/features/upkeep/backups/routes.ts', manyTests.toSorted()],
  ['shared/rules/money/charges.ts', ['shared/rules/money/charges.test.ts', ...billing]],
  ['renderer/office/components/table.tsx', ['tests/browser/work/jobs-lists.spec.ts']],
  ['renderer/driver/app.tsx', ['tests/browser/driver.spec.ts']],
  ['tests/support/records.ts', ['tests/api/work/jobs.test.ts']],
  ['tests/api/work/jobsites.test.ts', ['tests/api/work/jobsites.test.ts']],
])('a change to %s chooses its own tests, and those of the structure', (path, expected) => {
  expect(choose(path)).toMatchObject({
    chosen: [...expected, 'tests/structure/areas.test.ts'],
    widelyUsed: [],
    untested: [],
  });
});

test.each(['server/start.ts', 'server/features/platform/live/routes.ts'])('the main job stands in for %s', (path) => {
  expect(choose(path)).toMatchObject({ chosen: [...mainJob, 'tests/structure/areas.test.ts'], widelyUsed: [path] });
});

test('what no quick test covers is named, and every test is either chosen or left', () => {
  const { chosen, left, untested } = choose('README.md', 'tests/windows/server.test.ts', 'tests/api/gone.test.ts');

  expect(untested).toEqual(['README.md', 'tests/windows/server.test.ts', 'tests/api/gone.test.ts']);
  expect(chosen).toEqual(['tests/structure/areas.test.ts']);
  const tests = project.files.filter((path) => /\.(test|spec)\./.test(path));
  expect(new Set([...chosen, ...left])).toEqual(new Set(tests));
  expect(chosen.length + left.length).toBe(tests.length);
});
