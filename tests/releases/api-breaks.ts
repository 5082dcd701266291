// Finds what in a new OpenAPI document would break a program written against an old one.

const valuesOf = (schema) => schema.enum ?? ('const' in schema ? [schema.const] : undefined);
const isWithin = (type, wider) => !wider || type === wider || (type === 'integer' && wider === 'number');

/** The single-typed schemas that a union stands for. */
function branchesOf(schema) {
  const union = schema.anyOf ?? schema.oneOf;
  return union ? union.flatMap(branchesOf) : [schema.type].flat().map((type) => ({ ...schema, type }));
}

/** Each branch on one side needs a branch on the other that it agrees with. Gives the breaks of the nearest miss. */
function compareBranches(narrow, wide, at, compare) {
  return branchesOf(narrow).flatMap((branch) => {
    const attempts = branchesOf(wide)
      .filter((other) => isWithin(branch.type, other.type))
      .map((other) => compare(branch, other));
    return attempts.toSorted((first, second) => first.length - second.length)[0] ?? [`${at} changed its type`];
  });
}

function compareContents(old, now, at, compare) {
  const fields = Object.entries(old.properties ?? {}).flatMap(([name, field]) =>
    now.properties?.[name] ? compare(field, now.properties[name], `${at}.${name}`) : `${at}.${name} is gone`,
  );
  const elements = ['items', 'additionalProperties'].flatMap((key) =>
    old[key] && now[key] ? compare(old[key], now[key], `${at}[]`) : [],
  );
  return [...fields, ...elements];
}

const missingFrom = (list = [], wanted = []) => wanted.filter((each) => !list.includes(each)).map(String);

const upperBounds = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems'];
const lowerBounds = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems'];

/** Whatever was accepted must still be. */
function requestBreaks(oldSchema, newSchema, at) {
  return compareBranches(oldSchema, newSchema, at, (old, now) => [
    ...missingFrom(old.required, now.required).map((name) => `${at}.${name} became required`),
    ...(valuesOf(now) ? missingFrom(valuesOf(now), valuesOf(old) ?? ['every value']) : []).map(
      (value) => `${at} no longer takes ${value}`,
    ),
    ...[
      ...upperBounds.filter((bound) => now[bound] < (old[bound] ?? Infinity)),
      ...lowerBounds.filter((bound) => now[bound] > (old[bound] ?? -Infinity)),
    ].map((bound) => `${at} has a tighter ${bound}`),
    ...compareContents(old, now, at, requestBreaks),
  ]);
}

/** Whatever was promised must still be. A reply may gain fields, and a choice may gain values. */
function replyBreaks(oldSchema, newSchema, at) {
  return compareBranches(newSchema, oldSchema, at, (now, old) => [
    ...missingFrom(now.required, old.required).map((name) => `${at}.${name} may be left out`),
    ...compareContents(old, now, at, replyBreaks),
  ]);
}

function contentBreaks(old = {}, now = {}, at, compare) {
  return Object.entries(old).flatMap(([mediaType, { schema = {} }]) =>
    now[mediaType] ? compare(schema, now[mediaType].schema ?? {}, at) : `${at} is no longer ${mediaType}`,
  );
}

const queryOf = ({ parameters }) => ({
  type: 'object',
  properties: Object.fromEntries(parameters.map(({ name, schema }) => [name, schema])),
  required: parameters.filter(({ required }) => required).map(({ name }) => name),
});

const rolesOf = (operation) => operation['x-roles'] ?? ['the public'];
const bodyOf = ({ requestBody }) => requestBody?.content;
const noBodyLike = (content = {}) =>
  Object.fromEntries(Object.keys(content).map((mediaType) => [mediaType, { schema: { type: 'object' } }]));

function operationBreaks(old, now, at) {
  if (!now) return [`${at} is gone`];
  return [
    ...(now['x-roles'] ? missingFrom(now['x-roles'], rolesOf(old)) : []).map((role) => `${at} is closed to ${role}`),
    ...requestBreaks(queryOf(old), queryOf(now), `${at} query`),
    ...contentBreaks(bodyOf(old) ?? noBodyLike(bodyOf(now)), bodyOf(now), `${at} body`, requestBreaks),
    ...Object.entries(old.responses).flatMap(([status, { content }]) =>
      now.responses[status]
        ? contentBreaks(content, now.responses[status].content, `${at} reply`, replyBreaks)
        : `${at} no longer answers ${status}`,
    ),
  ];
}

export function apiBreaks(old, now) {
  const [oldError, newError] = [old, now].map(({ components }) => components.schemas.Error);
  return [
    ...Object.entries(old.paths).flatMap(([path, operations]) =>
      Object.entries(operations).flatMap(([method, operation]) =>
        operationBreaks(operation, now.paths[path]?.[method], `${method.toUpperCase()} ${path}`),
      ),
    ),
    ...replyBreaks(oldError, newError, 'Error'),
    ...missingFrom(newError.properties.code.enum, oldError.properties.code.enum).map((code) => `${code} is gone`),
  ];
}
