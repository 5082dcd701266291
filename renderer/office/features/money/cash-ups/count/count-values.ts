import { sum } from 'es-toolkit/math';
import type { DriverCount } from '#shared/schemas/money/cash-ups.ts';
import { fromAmount } from '#shared/values/money.ts';
import { centsOf } from '#office/features/money/payments/index.ts';

export type Line = DriverCount['lines'][number];

/** `key` is its line's, for a check that was filled in from one. */
export type TypedCheck = { key: string; payer: string; reference: string; amount: string };

export type CountValues = {
  cash: string;
  checks: TypedCheck[];
  /** As they were when the clerk ticked them, which is what the server is told. */
  ticked: Line[];
  /** By line, for jobs with no report. */
  handedIn: Record<string, string | undefined>;
  date: string;
  note: string;
};

/** A line whose amount has changed is another line. */
export const keyOf = ({ collectionId, jobId, reported }: Line) =>
  collectionId ? `collection-${collectionId}-${fromAmount(reported)}` : `job-${jobId}`;

export const checkOf = (line: Line, amount = line.reported): TypedCheck => ({
  key: keyOf(line),
  payer: line.customerName ?? '',
  reference: '',
  amount,
});

const checksOf = (lines: Line[]) =>
  lines.filter(({ isCheck, reported }) => isCheck && fromAmount(reported) > 0).map((line) => checkOf(line));

export const without = (lines: Line[], others: Line[]) => {
  const keys = new Set(others.map(keyOf));
  return lines.filter((line) => !keys.has(keyOf(line)));
};

/** The cash is left for the clerk to count, unless none was reported. */
export function firstValues(lines: Line[]): CountValues {
  const isAllChecks = lines.length > 0 && checksOf(lines).length === lines.length;
  return { cash: isAllChecks ? '0' : '', checks: checksOf(lines), ticked: lines, handedIn: {}, date: '', note: '' };
}

/** A line's check comes and goes with it. */
export function withTicked(values: CountValues, ticked: Line[]) {
  const dropped = new Set(without(values.ticked, ticked).map(keyOf));
  return {
    ticked,
    checks: [...values.checks.filter(({ key }) => !dropped.has(key)), ...checksOf(without(ticked, values.ticked))],
    handedIn: Object.fromEntries(Object.entries(values.handedIn).filter(([key]) => !dropped.has(key))),
  };
}

export function totalsOf({ cash, checks, ticked, handedIn }: CountValues) {
  const reported = sum(ticked.map((line) => centsOf(handedIn[keyOf(line)] ?? line.reported)));
  const inChecks = sum(checks.map(({ amount }) => centsOf(amount)));
  return {
    expected: sum(ticked.map(({ expected }) => fromAmount(expected ?? '0'))),
    reported,
    counted: cash.trim() ? centsOf(cash) + inChecks : undefined,
    cashToFind: Math.max(0, reported - inChecks),
  };
}

export const jobLinesOf = ({ ticked }: CountValues) => ticked.filter(({ collectionId }) => collectionId === null);

export function toBody(driverId: number, values: CountValues) {
  const { cash, checks, ticked, handedIn, date, note } = values;
  return {
    driverId,
    date,
    note,
    cash,
    checks: checks.map(({ key, ...check }) => check),
    collections: ticked.flatMap(({ collectionId: id, reported }) => (id ? { id, amount: reported } : [])),
    jobs: jobLinesOf(values).map((line) => ({ id: line.jobId ?? 0, amount: handedIn[keyOf(line)] ?? '0' })),
  };
}
