import { expect, test } from 'vitest';
import { layoutProblems, readProject } from './layout.ts';

const project = readProject();

test('imports point down, through entry files, and a feature has one name everywhere', () => {
  expect(layoutProblems(project)).toEqual([]);
});

const jobs = 'server/features/work/jobs/planted.ts';

test.each([
  ['an upward import', jobs, `import { x } from '#server/features/money/billing/index.ts';`, 'work is below money'],
  ['one by a relative path', jobs, `export * from '../../views/notes/index.ts';`, 'work is below views'],
  ['one of a type', jobs, `import type { X } from '../../views/notes/index.ts';`, 'work is below views'],
  [
    'a lazy one in the office',
    'renderer/office/features/records/customers/planted.ts',
    `lazy(() => import('#office/features/work/jobs/index.ts'));`,
    'records is below work',
  ],
  [
    'one among the schemas',
    'shared/schemas/records/prices.ts',
    `import '../views/reports.ts';`,
    'records is below views',
  ],
  ["one of a higher area's schema", jobs, `import '#shared/schemas/views/notes.ts';`, 'work is below views'],
  ['one from the common fields', 'shared/schemas/planted.ts', `import './views/notes.ts';`, 'all areas share'],
  ['one by way of the hooks', jobs, `import { hooks } from '#server/features/hooks.ts';`, 'built on the features'],
  ['an import past the entry file', jobs, `import { x } from '../../records/prices/price-book.ts';`, 'used through'],
  ['a feature in db/', 'server/db/planted.ts', `import '../features/platform/users/index.ts';`, 'imports none'],
  ['a feature in a new folder', 'server/mail/send.ts', `import '../features/platform/users/index.ts';`, 'imports none'],
  [
    'a feature in the shell',
    'renderer/office/shell/planted.ts',
    `import '../features/work/jobs/index.ts';`,
    'imports none',
  ],
  ['two features of an area that need each other', jobs, `import '../photos/index.ts';`, 'need each other'],
  ['two other folders that do', 'server/files/planted.ts', `import '../http/reply.ts';`, 'need each other'],
  ['a feature outside the areas', 'server/features/misc/things/index.ts', '', 'misc is not an area'],
  ['a feature that is never started', 'server/features/money/planted/index.ts', '', 'is not in server/features/all.ts'],
  ['a screen in another area than its routes', 'renderer/office/features/views/billing/feature.ts', '', 'no feature'],
  ['a schema under another name', 'shared/schemas/records/locations.ts', '', 'no feature'],
  ['texts under another name', 'shared/locales/en/records/places.json', '', 'no feature'],
  ['a test under another name', 'tests/api/money/dumps.test.ts', '', 'no feature'],
])('%s is found', (_fault, path, text, problem) => {
  expect(layoutProblems({ ...project, [path]: text })).toContainEqual(expect.stringContaining(problem));
});
