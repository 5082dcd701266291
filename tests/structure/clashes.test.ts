import { globSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { features } from '#server/features/all.ts';
import { fromRoot } from '../../build/paths.mjs';

/** The routes that change or remove something without a clash check, each with the reason why none is needed. */
const needNoCheck = {
  'delete /documents/:id': 'A file is never edited.',
  'delete /photos/:id': 'A file is never edited.',
  'put /reconciliation/:id/ready-date': 'One click on a warning that is kept live, with nothing typed.',
  'delete /inventory/entries/:id': 'An entry is never edited.',
  'delete /containers/:id/moves/:moveId': 'A move is never edited.',
  'delete /series/:id/missed': 'It hides a notice.',
  'delete /checklist': 'It hides a notice.',
  'put /receipts/logo': 'A file is replaced whole, with nothing typed.',
  'delete /receipts/logo': 'A file is never edited.',
  'put /backups/second-place': 'A folder is chosen anew, and not edited.',
  'put /tracking/drivers/:id': 'One choice, saved at once from a list that is kept live.',
  'patch /users/:id/password': 'The old password is never shown.',
  'patch /jobs/:id/status': 'Field work has rules of its own for work that comes late.',
  'patch /jobs/:id/complete': 'Field work has rules of its own for work that comes late.',
  'patch /jobs/:id/reconcile-dump-cost': 'It is sent the cost that the clerk saw, and checks that.',
};

/** The screens that save one choice at once, so that there is no old reading for them to rest on. */
const saveAtOnce = ['dispatch/alerts/alerts-section.tsx', 'records/addresses/photon-offer.tsx'];

const nameOf = ({ method, path }) => `${method} ${path}`;
const editRoutes = features
  .flatMap((feature) => feature.routes ?? [])
  .filter(({ method }) => ['put', 'patch', 'delete'].includes(method));

test('every route that changes or removes a record declares it in `edits`, for the clash check', () => {
  const unchecked = editRoutes.filter((route) => !route.edits).map(nameOf);
  expect(unchecked.toSorted()).toEqual(Object.keys(needNoCheck).toSorted());
});

test('every screen that calls such a route says what its user saw', () => {
  const calls = editRoutes.filter((route) => route.edits).map(({ method, path }) => `api.${method}('/api${path}'`);
  const folder = fromRoot('renderer/office/features');
  const silent = globSync('**/*.{ts,tsx}', { cwd: folder }).filter((file) => {
    const source = readFileSync(`${folder}/${file}`, 'utf8');
    return calls.some((call) => source.includes(call)) && !/\b(seen|version)\b|\bediting\(/.test(source);
  });
  expect(silent.map((file) => file.replaceAll('\\', '/')).toSorted()).toEqual(saveAtOnce);
});
