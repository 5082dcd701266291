import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { fromRoot } from '../../build/paths.mjs';

const forbidden = [
  ['shared', '#server/start.ts'],
  ['shared', '../renderer/common/api.ts'],
  ['shared', 'node:fs'],
  ['server', 'electron'],
  ['server', '#office/main.tsx'],
  ['electron', '#server/db/open.ts'],
  ['renderer/common', '#office/main.tsx'],
  ['renderer/common', '../driver/main.tsx'],
  ['renderer/office', '#server/start.ts'],
  ['renderer/office', '../../electron/main.ts'],
  ['renderer/office', '#driver/main.tsx'],
  ['renderer/driver', '../office/main.tsx'],
  ['renderer/driver', '@mantine/core'],
];
const allowed = [
  ['server', '#shared/errors.ts'],
  ['electron', '#server/start.ts'],
  ['renderer/office', '#common/api.ts'],
  ['renderer/driver', '#shared/errors.ts'],
];

// The apps' one import from the server is the first line.
const apiTypeImports = [
  "import type { ApiRoutes } from '#server/api-routes.ts';",
  "import { ApiRoutes as AsValue } from '#server/api-routes.ts';",
  "import { type ApiRoutes as LeavesAnImport } from '#server/api-routes.ts';",
  "import type { Services } from '#server/services.ts';",
];

const project = mkdtempSync(join(tmpdir(), 'hauldesk-lint-'));
const fileFor = (folder, source) => `${folder}/uses-${source.replace(/\W/g, '')}.ts`;
let findings;

function write(path, text) {
  mkdirSync(dirname(join(project, path)), { recursive: true });
  writeFileSync(join(project, path), text);
}

const rulesBrokenBy = (path) => findings.filter(({ filename }) => filename === path).map(({ code }) => code);

beforeAll(() => {
  const config = JSON.parse(readFileSync(fromRoot('.oxlintrc.json'), 'utf8'));
  write('.oxlintrc.json', JSON.stringify({ ...config, options: {} }));
  for (const [folder, source] of [...forbidden, ...allowed]) {
    write(fileFor(folder, source), `import { thing } from '${source}';\nexport const copy = thing;\n`);
  }
  for (const path of ['renderer/common/api-types.ts', 'renderer/common/api.ts']) write(path, apiTypeImports.join('\n'));
  write('server/hen.ts', `import { egg } from './egg.ts';\nexport const hen = () => egg;\n`);
  write('server/egg.ts', `import { hen } from './hen.ts';\nexport const egg = () => hen;\n`);

  const linter = fromRoot('node_modules/oxlint/bin/oxlint');
  const { stdout } = spawnSync(process.execPath, [linter, '--format=json'], { cwd: project, encoding: 'utf8' });
  findings = JSON.parse(stdout).diagnostics;
});
afterAll(() => rmSync(project, { recursive: true }));

test.each(forbidden)('%s may not import %s', (folder, source) => {
  expect(rulesBrokenBy(fileFor(folder, source))).toEqual(['eslint(no-restricted-imports)']);
});

test.each(allowed)('%s may import %s', (folder, source) => {
  expect(rulesBrokenBy(fileFor(folder, source))).toEqual([]);
});

test('only api-types.ts may import from the server, and only the type ApiRoutes', () => {
  const refusedLines = (path) =>
    new Set(
      findings
        .filter(({ filename, code }) => filename === path && /restricted|side-effects/.test(code))
        .map(({ labels }) => labels[0].span.line),
    );
  expect(refusedLines('renderer/common/api-types.ts')).toEqual(new Set([2, 3, 4]));
  expect(refusedLines('renderer/common/api.ts')).toEqual(new Set([1, 2, 3, 4]));
});

test('two files may not import each other', () => {
  expect(rulesBrokenBy('server/hen.ts')).toEqual([expect.stringContaining('no-cycle')]);
});
