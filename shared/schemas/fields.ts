import { z } from 'zod';
import { limits } from '../limits.ts';
import { isBlank } from '../values/blank.ts';
import { isDay } from '../values/dates.ts';
import { isEmailList } from '../values/email.ts';
import { readCents } from '../values/money.ts';
import { parseUrl } from '../values/parse-url.ts';
import { readPercent } from '../values/percent.ts';
import type { Reading } from '../values/reading.ts';
import { isClockTime, isDateTime } from '../values/schedule.ts';
import { readWeightLbs } from '../values/weight.ts';
import { readZipList } from '../values/zip-list.ts';

// The building blocks of every input. Each takes what a form or a multipart request sends, so text as well as JSON.
// The type of a `preprocess` argument is what the apps may send. At run time it can be anything.

// SQLite's text functions stop at NUL, and half a surrogate pair cannot be stored as UTF-8.
const storable = (text: string) => (isBlank(text) ? '' : text.replaceAll('\0', '').toWellFormed().trim());

export const line = z.string().max(limits.nameLength).overwrite(storable);
export const requiredLine = line.min(1);
export const note = z.string().max(limits.noteLength).overwrite(storable);

/** May be left out (unchanged, in an update), or blank or null (cleared). */
export function blankable<Schema extends z.ZodType>(schema: Schema) {
  const blankToNull = (value: z.input<Schema> | '' | null) =>
    typeof value === 'string' && isBlank(value) ? null : value;
  return z.preprocess(blankToNull, schema.nullable()).optional();
}

const digitsToNumber = (value: number | string) =>
  typeof value === 'string' && /^-?\d+(\.\d+)?$/.test(value) ? Number(value) : value;

export const wholeNumber = (min: number, max: number) => z.preprocess(digitsToNumber, z.int().min(min).max(max));
export const decimal = (min: number, max: number) => z.preprocess(digitsToNumber, z.number().min(min).max(max));
export const id = wholeNumber(1, Number.MAX_SAFE_INTEGER);
export const idParams = z.object({ id });
/** As `12,15`. */
export const idList = z
  .string()
  .transform((list): (string | number)[] => list.split(','))
  .pipe(z.array(id).max(limits.listRows));

export const flag = z.preprocess(
  (value: boolean | string) => (value === 'true' || value === 'false' ? value === 'true' : value),
  z.boolean(),
);

export const email = line.refine(isEmailList, 'validation.email');
export const webAddress = line.refine((text) => /^https?:\/\//i.test(text) && parseUrl(text), 'validation.url');

export const day = requiredLine.refine(isDay, 'validation.date');
export const dayOrDateTime = requiredLine.refine((text) => isDay(text) || isDateTime(text), 'validation.date');

/** When something happened. `toInstant` settles it in the company's zone. */
export const reportedTime = line.refine(
  (text) => isDateTime(text) || isClockTime(text) || isDay(text),
  'validation.time',
);

function typedNumber(read: (typed: string | number) => Reading<number>) {
  return z.union([z.string().max(limits.nameLength), z.number()]).transform((typed, context) => {
    const reading = read(typed);
    if (!reading.problem) return reading.value;
    context.addIssue({ code: 'custom', message: reading.problem });
    return z.NEVER;
  });
}

/** Dollars in, cents out. */
export const amountAsCents = typedNumber(readCents);
/** From 0 to 100. */
export const percent = typedNumber(readPercent);
/** Tons in (or pounds, when the text says so), pounds out. */
export const tonsAsLbs = typedNumber((typed) => readWeightLbs(typed, 'tons'));
export const poundsAsLbs = typedNumber((typed) => readWeightLbs(typed, 'lbs'));

/** ZIP codes as a list, or as pasted text. None at all is null. */
export const zipList = blankable(
  z.union([note, z.array(z.union([line, z.int()])).max(limits.listRows)]).transform((typed, context) => {
    const { zips, wrong } = readZipList(Array.isArray(typed) ? typed.join() : typed);
    if (wrong) context.addIssue({ code: 'custom', message: 'fees.zips.wrong', params: { zip: wrong.slice(0, 20) } });
    return zips.length > 0 ? zips : null;
  }),
);

/** One of a fixed list, whatever its case and whether it is written with hyphens, underscores or spaces. */
export function choice<const Choices extends readonly [string, ...string[]]>(choices: Choices) {
  const hyphenate = (text: string) =>
    text
      .trim()
      .toLowerCase()
      .replace(/[\s_]+/g, '-')
      .replace('scraprigth', 'scrapright');
  return z.preprocess((value: string) => (typeof value === 'string' ? hyphenate(value) : value), z.enum(choices));
}

export const pageQuery = z.object({
  limit: wholeNumber(1, limits.listRows).default(limits.listRows),
  offset: wholeNumber(0, 1_000_000_000).default(0),
  count: flag.default(false),
});
export type PageQuery = z.infer<typeof pageQuery>;

/** In records: `"450.00"`. */
export const amount = z.string().regex(/^-?\d+\.\d\d$/);
/** In records: an ISO instant in UTC. */
export const instant = z.iso.datetime();

export const okReply = z.object({ success: z.literal(true) });

/** Days of service, both included. A blank end is open. */
export const servicePeriod = { from: blankable(day), to: blankable(day) };

export type ServicePeriod = { from?: string | null; to?: string | null };

export function inOrder<Schema extends z.ZodType<ServicePeriod>>(schema: Schema) {
  return schema.refine(({ from, to }) => !from || !to || from <= to, {
    path: ['to'],
    message: 'validation.endBeforeStart',
  });
}

export const periodQuery = inOrder(z.object(servicePeriod));

export const point = z.object({ latitude: z.number(), longitude: z.number() });
