// Builds requests from the OpenAPI document: one that should be nearly right, then the same with one thing wrong.

const nested = (depth) => (depth === 0 ? 'deep' : { inner: nested(depth - 1) });

export const HOSTILE_TEXT = `<img src=x onerror="alert(1)">'"; drop table jobs; -- =1+1 {{name}} $t(common.save) %_\\ \u001bp\u001dV \r\nX-Injected: 1`;

const wrongTypes = [
  [],
  {},
  [[]],
  [null],
  true,
  -1,
  1.5,
  1e308,
  Number.MAX_SAFE_INTEGER,
  nested(12),
  nested(300),
  { toString: 1 },
];

const wrongValues = [
  ...wrongTypes,
  undefined,
  null,
  0,
  '',
  ' ',
  '9'.repeat(40),
  '1e3',
  'NaN',
  '2027-02-30',
  '0000-00-00T00:00',
  '2099-12-31T23:59-14:00',
  '2000-01-01T00:00+14:00',
  '25:61',
  '\u0000',
  '\ud800',
  '__proto__',
  'constructor',
  '" OR * NEAR(',
  HOSTILE_TEXT,
  'x'.repeat(10_001),
];

// These say where the server connects or writes. They never get text, so that a test reaches nothing of anyone else's.
const NAMES_A_PLACE = /host|port$|url|folder|path|backup/i;

function plausible(name, schema) {
  const { type, anyOf, oneOf, enum: choices, const: only, minimum = 1, items } = schema;
  if (anyOf ?? oneOf) return plausible(name, (anyOf ?? oneOf)[0]);
  if (choices ?? only) return choices?.[0] ?? only;
  if (type === 'object') return plausibleObject(schema);
  if (type === 'array') return [plausible(name, items ?? {})];
  if (type === 'integer' || type === 'number') return Math.max(minimum, 1);
  if (type === 'boolean') return true;
  if (/date$|^(from|to|day)$/i.test(name)) return '2027-03-15';
  if (/time$|At$/.test(name)) return '2027-03-15T10:00';
  if (name === 'month') return '2027-02';
  if (/signature$/i.test(name)) return '20,90 45,60';
  if (/size/i.test(name)) return '20-yard';
  return /username|phone/i.test(name) ? '5555550199' : '12';
}

const ALWAYS_SENT = ['customerId', 'serviceAddress', 'dumpsterSize', 'invoiceNumber'];

function plausibleObject({ properties = {}, required = [] }) {
  const sent = Object.entries(properties).filter(
    ([name]) => [...required, ...ALWAYS_SENT].includes(name) && !NAMES_A_PLACE.test(name),
  );
  return Object.fromEntries(
    sent.map(([name, schema]) => [name, /password/i.test(name) ? 'long-enough' : plausible(name, schema)]),
  );
}

/** Every way of getting one field of an object wrong, fields of inner objects included. */
export function* oneFieldWrong(schema, knownFields = {}) {
  const usual = { ...plausibleObject(schema), ...knownFields };
  yield usual;
  yield { ...usual, unknownField: HOSTILE_TEXT, constructor: 1 };
  for (const [name, field] of Object.entries(schema.properties ?? {})) {
    for (const value of NAMES_A_PLACE.test(name) ? [[], true, -1] : wrongValues) yield { ...usual, [name]: value };
    if (field.properties) for (const inner of oneFieldWrong(field, usual[name])) yield { ...usual, [name]: inner };
    if (field.items?.properties)
      for (const inner of oneFieldWrong(field.items, usual[name]?.[0])) yield { ...usual, [name]: [inner] };
  }
}

export const wrongPathValues = [
  '0',
  '-1',
  '1.5',
  '9'.repeat(30),
  '%00',
  '%E0%A4%A',
  '__proto__',
  encodeURIComponent(HOSTILE_TEXT),
];
