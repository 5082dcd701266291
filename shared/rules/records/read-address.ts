import { shortForm, shortForms, spelledNumbers, stateCodes } from '../../values/address-words.ts';
import { withPlainLetters } from '../../values/plain-words.ts';

// An address is brought to one spelling, with its commas as words, and then its parts are taken off one by one.
// What is not understood stays in the street or the unit, where it must be equal: a doubt keeps two places apart.

export type Address = {
  street: string;
  /** Whatever tells one door from another at that number. */
  unit: string;
  /** Who numbers the highway, which people often leave out: `US 290` is also `Hwy 290`. */
  highwaySystem?: string;
  town?: string;
  state?: string;
  zip?: string;
};

export function readAddress(written: string): Address {
  const { rest: withRoutes, highwaySystem } = markRoutes(oneSpelling(written));
  const { rest: withoutUnits, units } = takeUnits(withRoutes);
  const { rest, state, zip } = takeRegion(withoutUnits);

  const [first = '', ...others] = rest.split(',').map((part) => part.trim().split(' ').map(shortForm).join(' '));
  const parts = others.filter(Boolean);
  const [street, after] = parts.length > 0 ? [first, ''] : splitAfterStreet(first);
  if (after) parts.push(after);
  const town = isTown(parts.at(-1), parts.length > 0 && Boolean(state ?? zip)) ? parts.pop() : undefined;
  return { street, unit: [...units, ...parts].toSorted().join(), highwaySystem, town, state, zip };
}

const DIRECTION = '(?:[nsew]|[ns][ew])';

const codes = new Set(stateCodes.values());
// `Wy` may be a way or Wyoming, so it waits until the state has been taken off.
const shortUnlessState = (word: string) => (codes.has(word) ? word : shortForm(word));

const longestFirst = (texts: Iterable<string>) => [...texts].toSorted((a, b) => b.length - a.length).join('|');
const SPELLED_NUMBER = new RegExp(`\\b(?:${longestFirst(spelledNumbers.keys())})\\b`, 'g');

function oneSpelling(written: string) {
  const plain = withPlainLetters(written.replace(/[¼½¾]/g, ' $&'))
    .replace(/[\n;()]| [-–—] /g, ',')
    .replaceAll('&', ' and ')
    .replaceAll('⁄', '/')
    .replace(/(?<=\d)-(?=[a-z]\b)|(?<=\b[a-z])-(?=\d)/g, '');
  const words = plain.match(/[,#]|[\p{L}\p{N}]+(?:(?<=\d)[-/.]\d[\p{L}\p{N}]*)*/gu) ?? [];
  return words
    .join(' ')
    .replace(SPELLED_NUMBER, (number) => spelledNumbers.get(number) ?? number)
    .replace(/\S+/g, shortUnlessState)
    .replace(/\b(?:[ns] [ew]|u s(?: a)?|f m|c r|r r|p o|d c)\b/g, (initials) => initials.replaceAll(' ', ''))
    .replace(/(?<=, [a-z]) (?=[a-z](?: \d{5}| ,|$))/, '')
    .replace(/\b(\d+)(?:st|nd|rd|th) fl\b/g, 'fl $1')
    .replace(/\b(\d+)(?:st|nd|rd|th)\b/g, '$1')
    .replace(/^(\d+) ,/, '$1')
    .replace(new RegExp(`^([^,]*) , (${DIRECTION})(?= ,|$)`), '$1 $2');
}

const numbered = (names: string) =>
  new RegExp(`\\b(?:${names}) ?(?:# |no )?(\\d+[a-z]?\\b|(?<= )[a-z]{1,2}\\b(?<=([a-z])\\2| [a-z]))`);

/** Each becomes one word, such as `cr:12`, so that its number is not taken for a unit or a ZIP code. */
const numberedRoads = [
  { road: 'rr', pattern: numbered('rural rte|rr|rnch rd|rte(?= \\d+ (?:, )?box)') },
  { road: 'hc', pattern: numbered('hwy contract(?: rte)?|hcr?') },
  { road: 'cr', pattern: numbered('(?:county|co|cty|cnty) (?:rd|rte)|cr') },
  { road: 'fm', pattern: numbered('(?:farm to market|fm)(?: rd)?|farm rd') },
  // After a street, `Rm` is a room.
  { road: 'rm', pattern: numbered(`rnch to market(?: rd)?|(?<=^\\d+ (?:${DIRECTION} )?)rm`) },
  { road: 'hwy', system: 'interstate', pattern: numbered('interstate(?: hwy)?|ih|(?<!(?:#|ste|apt|unit|bldg) )i') },
  { road: 'hwy', system: 'us', pattern: numbered('us (?:hwy|rte)|us(?! \\d{5})') },
  {
    road: 'hwy',
    system: 'state',
    pattern: numbered(
      `state (?:hwy|rte|rd)|sh|sr|(?<=^\\d+ (?:${DIRECTION} )?)(?!ne)(?:${[...codes].join('|')})(?: hwy)?`,
    ),
  },
  { road: 'hwy', pattern: numbered('hwy|rte') },
];

function markRoutes(text: string) {
  const { road, system, pattern } = numberedRoads.find((each) => each.pattern.test(text)) ?? {};
  return { rest: pattern ? text.replace(pattern, `${road}:$1`) : text, highwaySystem: system };
}

const ANY_UNIT = 'ste|apt|unit|depto|#';
const NAMED_UNIT = 'bldg|fl(?! \\d{5})|rm|lot|spc|trlr|dept|hngr|pier|slip|dock|bay|gate|(?:po |post office )?box';
const UNIT = new RegExp(
  `(?<=^| )(?:(?:${ANY_UNIT})|(${NAMED_UNIT})) ?(?:# |no )?(\\d+ [a-df-mo-rt-vx-z]|(?<= )[a-z] \\d{1,4}|\\d\\S*|(?<= )[a-z](?:\\d\\S*)?)(?= |$)`,
  'g',
);

/** A suite, an apartment and `#` are one thing. A building, a lot or a floor with the same number is another. */
function takeUnits(text: string) {
  const units: string[] = [];
  const rest = text.replace(UNIT, (_all, kind: string | undefined, number: string) => {
    units.push(`${kind?.replace('post office', 'po') ?? '#'} ${number.replace(' ', '')}`);
    return ',';
  });
  // `PO Box 12, Austin` has no street, where `Suite 4, 12 Oak St` has one.
  return { rest: rest.replace(/^[ ,]+(?=\d+ )/, ''), units };
}

const unitWords = [...shortForms].flatMap(([word, short]) =>
  new RegExp(`^(?:${ANY_UNIT}|${NAMED_UNIT})$`).test(short) ? word : [],
);
const WRITTEN_UNIT = new RegExp(
  `(?:#|\\b(?:${[...unitWords, ANY_UNIT, NAMED_UNIT].join('|')})\\b\\.?) ?#? ?(?:[a-z]?-?\\d[\\w-]*|[a-z]\\b)|\\b\\d+(?:st|nd|rd|th) fl(?:oor)?\\b`,
  'gi',
);

/** `410 Quarry Rd` and `Suite 200`, each as it was typed. */
export function splitOffUnit(written: string) {
  const found = readAddress(written).unit ? (written.match(WRITTEN_UNIT) ?? []) : [];
  const rest = found.reduce((text, unit) => text.replace(unit, ''), written);
  return { rest: rest.replace(/[ ,]+(?=,|$)|^[ ,]+/g, ''), unit: found.join(' ') };
}

const statesByName = new Map(
  [...stateCodes].flatMap(([name, code]): [string, string][] => [
    [oneSpelling(name), code],
    [code, code],
  ]),
);
const STATE = new RegExp(`^(.*?) (${longestFirst(statesByName.keys())})$`);
const withoutEndCommas = (text: string) => text.replace(/[ ,]+$/, '');

function takeRegion(text: string) {
  const inCountry = withoutEndCommas(withoutEndCommas(text).replace(/ (?:usa?|united states(?: of america)?)$/, ''));
  const [, beforeZip = inCountry, zip] = /^(.*?[a-z,].*?) (\d{5})(?:[- ]?\d{4})?$/.exec(inCountry) ?? [];
  const line = withoutEndCommas(beforeZip);
  const [, before = '', name = ''] = STATE.exec(line) ?? [];

  const hasComma = before.includes(',');
  const hasTown = hasComma ? withoutEndCommas(before).includes(',') : splitAfterStreet(before)[1] !== '';
  // `Ct` and `NE` also end streets, and New York is also a town.
  const isDoubtful = shortForms.has(name) ? !hasComma && !(hasTown && zip) : !codes.has(name) && !hasTown && !zip;
  const isState = name !== '' && (hasComma || STREET.test(before)) && !isDoubtful;
  return isState ? { rest: before, state: statesByName.get(name), zip } : { rest: line, zip };
}

// Only the suffixes that are seldom part of a name can tell where a street ends. `St` after one is a saint.
const SUFFIX = '(?:st|ave|rd|dr|blvd|ln|ct|cir|pl|pkwy|hwy|fwy|expy|tpke|ter|trl|way|loop|cv)';
const STREET = new RegExp(
  `^((?:\\S+ .*(?<!^\\S+ ${DIRECTION}) ${SUFFIX}(?<! ${SUFFIX} st(?= ))|.*\\w:\\w+)(?: (?:${DIRECTION}|ext|byp|bus|alt|spur))*)(?: (.+))?$`,
);

/** For an address with no commas. */
function splitAfterStreet(line: string): [street: string, after: string] {
  const [, street = line, after = ''] = STREET.exec(line) ?? [];
  return [street, after];
}

const PART_OF_A_PLACE =
  /\d|^.{0,2}$|\b(?:and|at|near|behind|rear|back|front|side|upper|lower|upstairs|downstairs|basement|bsmt|garage|barn|shop|office|warehouse|house|yard|lot|gate|entrance|dock|aly|anx|bldg|ste|apt|unit|frontage|service|access)\b/;

/** Before a state or ZIP code stands the town. Otherwise it may as well be `back lot`. */
function isTown(part: string | undefined, isBeforeRegion: boolean) {
  if (part === undefined || !PART_OF_A_PLACE.test(part)) return part !== undefined;
  // Front Royal and Upper Darby are towns.
  return isBeforeRegion && /^(?:front|upper|lower|gate) (?!\b(?:lot|gate|yard|fl)\b)[a-z ]+$/.test(part);
}
