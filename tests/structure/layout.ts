// The rules of the source tree, as functions of its files, so that a test can plant a fault without touching the disk.
import { globSync, readFileSync } from 'node:fs';
import { posix, sep } from 'node:path';
import { fromRoot, projectRoot } from '../../build/paths.mjs';

/** Lowest first. */
const areas = ['platform', 'records', 'work', 'dispatch', 'money', 'outreach', 'views', 'upkeep'];

const SERVER = 'server/features';
const OFFICE = 'renderer/office/features';
const treesOfFeatures = [SERVER, OFFICE, 'shared/schemas', 'shared/locales/en', 'tests/api', 'tests/browser'];
const treesOfAreas = [...treesOfFeatures, 'shared/rules'];

/** What puts the features together. Nothing else outside a feature imports one, and no feature imports these. */
const assemblers = /^server\/((app|start|rescue|api-routes)\.ts$|cli\/|seed\/|features\/[^/]+$)/;

const aliases = Object.entries(JSON.parse(readFileSync(fromRoot('package.json'), 'utf8')).imports).map((alias) =>
  alias.map((pattern) => pattern.replace(/^\.\/|\*$/g, '')),
);

/** Each file's text, by its path from the project's root. */
export function readProject() {
  const patterns = [
    '{electron,renderer,server,shared}/**/*.{ts,tsx}',
    'shared/locales/en/**/*.json',
    'tests/{api,browser}/**/*.ts',
  ];
  return Object.fromEntries(
    globSync(patterns, { cwd: projectRoot }).map((path) => [
      path.replaceAll(sep, '/'),
      readFileSync(fromRoot(path), 'utf8'),
    ]),
  );
}

function resolve(from, source) {
  if (source.startsWith('.')) return posix.join(posix.dirname(from), source);
  const [alias, folder] = aliases.find(([prefix]) => source.startsWith(prefix)) ?? [];
  return alias && source.replace(alias, folder);
}

/** Every import between the product's own files: also of types alone, lazy ones and re-exports. */
export function importsOf(files) {
  return Object.entries(files)
    .filter(([path]) => !/^tests\/|\.test\.tsx?$|\.json$/.test(path))
    .flatMap(([from, text]) =>
      [...text.matchAll(/\b(?:from|import)\s*\(?\s*['"`]([.#][^'"`]+)['"`]/g)].map(([, source]) => ({
        from,
        to: resolve(from, source),
      })),
    )
    .filter(({ to }) => to);
}

/** Undefined for a file outside the areas. */
function placeOf(path) {
  const tree = treesOfAreas.find((each) => path.startsWith(`${each}/`));
  const [area, name] = tree ? path.slice(tree.length + 1).split('/') : [];
  return name && { tree, area, name: name.replace(/\..*/, '') };
}

function featureOf(path) {
  const { tree, area, name } = placeOf(path) ?? {};
  return tree === SERVER || tree === OFFICE ? `${tree}/${area}/${name}` : undefined;
}

function importProblem({ from, to }) {
  const [source, target] = [placeOf(from), placeOf(to)];
  if (target && posix.dirname(from) === target.tree && !assemblers.test(from) && !to.endsWith('.json'))
    return 'what all areas share imports none of them';
  // Pure rules are for any feature to use: the inventory and the phone draft bills too.
  const mustPointDown =
    source && target && (source.tree === target.tree || (source.tree === SERVER && target.tree === 'shared/schemas'));
  if (mustPointDown && areas.indexOf(source.area) < areas.indexOf(target.area)) {
    return `${source.area} is below ${target.area}. Offer a hook or a slot, or move what both need down`;
  }
  if (from.startsWith('server/') && !assemblers.test(from) && assemblers.test(to)) {
    return 'that file is built on the features';
  }

  const feature = featureOf(to);
  if (!feature || feature === featureOf(from)) return undefined;
  if (!featureOf(from) && !assemblers.test(from)) return 'what lies below the features imports none of them';
  return to === `${feature}/index.ts` ? undefined : `a feature is used through ${feature}/index.ts`;
}

/** An import counts for the two folders, side by side, at which its files' paths part. */
function folderCycles(imports) {
  const needs = new Map();
  for (const { from, to } of imports) {
    const [source, target] = [from, to].map((path) => posix.dirname(path).split('/'));
    const depth = source.findIndex((name, index) => name !== target[index]);
    if (depth === -1 || depth === target.length) continue;
    const [folder, needed] = [source, target].map((names) => names.slice(0, depth + 1).join('/'));
    needs.set(folder, (needs.get(folder) ?? new Set()).add(needed));
  }

  const cycles = [];
  const seen = new Set();
  function visit(folder, trail) {
    if (trail.includes(folder)) cycles.push([...trail.slice(trail.indexOf(folder)), folder]);
    if (seen.has(folder)) return;
    seen.add(folder);
    for (const needed of needs.get(folder) ?? []) visit(needed, [...trail, folder]);
  }
  for (const folder of needs.keys()) visit(folder, []);
  return cycles.map((cycle) => `Folders need each other: ${cycle.join(' → ')}`);
}

function namingProblems(files, imports) {
  const paths = Object.keys(files);
  const features = [...new Set(paths.map(featureOf).filter(Boolean))];
  const places = features.map((feature) => placeOf(feature));
  // The office may have a screen with no server feature, but never one whose name the server has in another area.
  const areaOf = (name) =>
    places.findLast((place) => place.name === name && place.tree === SERVER)?.area ??
    places.find((place) => place.name === name)?.area;

  function problemOf(path) {
    const place = placeOf(path);
    if (!place) return undefined;
    if (!areas.includes(place.area)) return `${place.area} is not an area`;
    if (!treesOfFeatures.includes(place.tree)) return undefined;
    // A feature's tests may be several files: `backups.test.ts`, `backups-restore.test.ts`.
    const isNamedFor = ({ name }) =>
      place.name === name || (path.startsWith('tests/') && place.name.startsWith(`${name}-`));
    return places.some((feature) => isNamedFor(feature) && areaOf(feature.name) === place.area)
      ? undefined
      : `${place.area} has no feature of that name`;
  }

  const listed = imports.filter(({ from }) => from === `${SERVER}/all.ts`).map(({ to }) => featureOf(to));
  return [
    ...paths.filter(problemOf).map((path) => `${path}: ${problemOf(path)}`),
    ...features
      .filter((feature) => feature.startsWith(SERVER) && !listed.includes(feature))
      .map((feature) => `${feature} is not in ${SERVER}/all.ts`),
  ];
}

export function layoutProblems(files) {
  const imports = importsOf(files);
  return [
    ...imports.filter(importProblem).map((each) => `${each.from} imports ${each.to}: ${importProblem(each)}`),
    ...folderCycles(imports),
    ...namingProblems(files, imports),
  ];
}
