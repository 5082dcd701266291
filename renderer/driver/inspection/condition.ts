// The driver's truck as the phone shows it: the server's word, with their own reports and signatures laid over it.
import { onePerPart } from '#shared/rules/dispatch/inspections.ts';
import type { Defect, Inspection } from '#shared/schemas/dispatch/inspections.ts';
import { dayAt } from '#shared/values/dates.ts';
import type { Day, Entry } from '../outbox/records.ts';

export type ShownReport = Omit<Inspection, 'id' | 'truckId' | 'jobId' | 'receivedAt' | 'state' | 'reviewOf'>;

export function reportIn({ fields, driver }: Entry): ShownReport {
  const { uuid = '', unitNumber = '', odometer, occurredAt = '', signature = '' } = fields;
  const defects: Defect[] = JSON.parse(fields.defects ?? '[]');
  return {
    uuid,
    unitNumber,
    driverName: driver.name,
    odometer: odometer ? Number(odometer) : null,
    reportedAt: occurredAt,
    parts: JSON.parse(fields.parts ?? '[]'),
    isAllChecked: fields.isAllChecked === 'true',
    defects: defects.map((defect) => ({ ...defect, isOpen: true })),
    signature,
    decisions: [],
    reviews: [],
  };
}

const reviewIn = ({ driver, fields: { signature = '', occurredAt = '' } }: Entry) => ({
  driverName: driver.name,
  signature,
  at: occurredAt,
  stands: true,
});

export const hasSafetyDefect = ({ defects }: { defects: Defect[] }) => defects.some(({ isUnsafe }) => isUnsafe);

/** Once an entry is settled, the day shows it. */
const unsettled = (entries: Entry[], kind: Entry['kind']) =>
  entries.filter((entry) => entry.kind === kind && entry.state !== 'settled');

/** The truck's uuid. As on the server, a report makes a truck theirs, unless they have another after a breakdown or a swap. */
export function truckOfDay(day: Day, entries: Entry[], today: string) {
  let uuid = day.trucks?.mine[today];
  const handedOver = day.trucks?.all.find(({ handedOverOn }) => handedOverOn === today);
  for (const entry of unsettled(entries, 'inspection')) {
    const report = reportIn(entry);
    const keepsOwn = uuid !== undefined && (hasSafetyDefect(report) || entry.subject?.id === handedOver?.uuid);
    if (dayAt(report.reportedAt, day.timeZone) === today && !keepsOwn) uuid = entry.subject?.id;
  }
  return uuid;
}

export function conditionOf({ inspections }: Day, entries: Entry[], truckUuid: string) {
  const known = inspections?.trucks.find(({ uuid }) => uuid === truckUuid);
  const own = unsettled(entries, 'inspection')
    .filter(({ subject }) => subject?.id === truckUuid)
    .map(reportIn);
  const signings = unsettled(entries, 'inspection-review');
  const reviewsOf = ({ reviewOf }: Inspection) =>
    signings.filter(({ fields }) => fields.decisionUuid === reviewOf).map(reviewIn);
  const defects = onePerPart([...(known?.defects ?? []), ...own.flatMap((report) => report.defects)]);
  const reports = [...own];
  if (known) reports.push({ ...known.last, reviews: [...known.last.reviews, ...reviewsOf(known.last)] });
  return {
    defects,
    isGrounded: hasSafetyDefect({ defects }) || inspections?.groundedUuids.includes(truckUuid) === true,
    toReview: known?.toReview.filter((report) => reviewsOf(report).length === 0) ?? [],
    last: reports.toSorted((first, second) => first.reportedAt.localeCompare(second.reportedAt)).at(-1),
  };
}
