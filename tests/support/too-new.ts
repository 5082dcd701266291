// Finds what a script uses that the oldest browsers lack: syntax by parsing it as they would, APIs by MDN's data.
import { createRequire } from 'node:module';
import { parse } from 'acorn';
import { ancestor } from 'acorn-walk';
import { newestSyntax, oldestBrowsers } from '../../build/oldest-browsers.ts';

const require = createRequire(import.meta.url);
const mdn = require('@mdn/browser-compat-data');

const asNumber = (version) => {
  const [major, minor = 0] = version.replace('≤', '').split('.');
  return Number(major) * 1000 + Number(minor);
};

function isMissing({ __compat: { support } }) {
  const has = (statement, oldest) =>
    typeof statement.version_added === 'string' &&
    asNumber(statement.version_added) <= asNumber(oldest) &&
    !(statement.flags || statement.prefix || statement.alternative_name) &&
    !(statement.version_removed && asNumber(statement.version_removed) <= asNumber(oldest));
  return Object.entries(oldestBrowsers).some(
    ([browser, oldest]) => ![support[browser]].flat().some((statement) => has(statement, oldest)),
  );
}

/** Every feature, with `owner` null for a global. Old ones that were dropped, or never agreed on, are not of interest. */
function* features(group, owner = null) {
  for (const [key, feature] of Object.entries(group)) {
    if (!feature.__compat) continue;
    const name = key.replace(/_static$/, '');
    if (name.includes('_')) continue;
    const { standard_track: isStandard = true, deprecated } = feature.__compat.status ?? {};
    yield { owner, name, isMissing: isStandard && !deprecated && isMissing(feature) };
    if (owner === null || owner === 'Intl') yield* features(feature, name);
  }
}

const all = [...features(mdn.javascript.builtins), ...features(mdn.api)];
const globalOwners = new Set([null, 'Window']);
const missingPaths = new Set(
  all.filter((each) => each.isMissing).map(({ owner, name }) => (globalOwners.has(owner) ? name : `${owner}.${name}`)),
);
// A bundle does not say what kind of thing a method is called on, so a name counts only if nothing old has it.
const oldNames = new Set(all.filter((each) => !each.isMissing).map(({ name }) => name));
// An iterator's methods have such common names that they are looked for only straight after a call that gives one,
// and the shortest names are the minifier's.
const isToldByName = ({ owner, name }) =>
  name.length > 2 && !missingPaths.has(owner) && owner !== 'Iterator' && !oldNames.has(name);
const missingMethods = new Set(all.filter((each) => each.isMissing && isToldByName(each)).map(({ name }) => name));

const instances = { navigator: 'Navigator', document: 'Document', crypto: 'Crypto', performance: 'Performance' };

/** `URL.parse` for `window.URL.parse`, and `Navigator.share` for `navigator.share`. */
function pathOf(node) {
  if (node.type === 'Identifier') return node.name;
  if (node.type !== 'MemberExpression' || node.computed) return undefined;
  const owner = pathOf(node.object);
  if (['window', 'self', 'globalThis'].includes(owner)) return node.property.name;
  return owner && `${instances[owner] ?? owner}.${node.property.name}`;
}

const methodOf = (node) =>
  node.type === 'CallExpression' && !node.callee.computed ? node.callee.property?.name : undefined;

const givesIterator = (node) =>
  methodOf(node) === 'matchAll' ||
  (['keys', 'values', 'entries'].includes(methodOf(node)) && node.arguments.length === 0);

/** Whether the script is only asking if the browser has it. */
function isProbe(ancestors) {
  const [node, parent] = ancestors.filter(({ type }) => type !== 'ChainExpression').toReversed();
  if (parent.type === 'LogicalExpression') return parent.left === node || isProbe(ancestors.slice(0, -1));
  if (parent.type === 'ExpressionStatement') return true;
  if (parent.operator) return ['typeof', '!', '==', '===', '!=', '!=='].includes(parent.operator);
  return parent.test === node || (parent.optional === true && (parent.callee ?? parent.object) === node);
}

const parseAsOldest = (code) => parse(code, { ecmaVersion: newestSyntax, sourceType: 'module' });

const textOf = (node) => node?.value ?? (node?.quasis?.length === 1 ? node.quasis[0].value.cooked : undefined);

/** The bundler turns a pattern that is too new into a call of `RegExp`, which then fails when it runs. */
function parsePattern({ callee, arguments: parts }) {
  const [pattern, flags = ''] = pathOf(callee) === 'RegExp' ? parts.map(textOf) : [];
  if (typeof pattern === 'string') parseAsOldest(`/${new RegExp(pattern, flags).source}/${flags}`);
}

/** What `code` needs and an oldest browser lacks. Whatever it also tests for is taken to have a fallback. */
export function findTooNew(code) {
  const used = new Set<string>();
  const probed = new Set();

  function visitName(node, _state, ancestors) {
    const path = pathOf(node);
    if (isProbe(ancestors)) probed.add(path).add(`.${node.property?.name}`);
    else if (missingPaths.has(path)) used.add(path);
  }
  function visitCall(node) {
    parsePattern(node);
    const method = methodOf(node);
    if (missingMethods.has(method) && !missingPaths.has(pathOf(node.callee))) used.add(`.${method}`);
    const helper = `Iterator.${method}`;
    if (missingPaths.has(helper) && givesIterator(node.callee.object)) used.add(helper);
  }
  function visitIn({ operator, left, right }) {
    if (operator !== 'in') return;
    const property = { name: textOf(left) };
    probed.add(pathOf({ type: 'MemberExpression', object: right, property })).add(`.${property.name}`);
  }

  try {
    ancestor(parseAsOldest(code), {
      Identifier: visitName,
      MemberExpression: visitName,
      CallExpression: visitCall,
      NewExpression: visitCall,
      BinaryExpression: visitIn,
    });
  } catch (error) {
    if (error instanceof SyntaxError) return [`syntax: ${error.message}`];
    throw error;
  }
  return [...used].filter((name) => !probed.has(name));
}
