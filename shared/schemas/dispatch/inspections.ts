import { z } from 'zod';
import { languages } from '../../texts.ts';
import { checklistParts, decisionKinds, defectParts, repairOutcomes } from '../../values/inspection-parts.ts';
import { blankable, flag, id, instant, pageQuery, requiredLine, wholeNumber } from '../fields.ts';
import { signature } from '../signature.ts';
import { workStamp } from '../work-stamp.ts';

const MOST_MILES = 9_999_999;
const MOST_CERTIFIED_AT_ONCE = 1000;

function readJson(value: unknown) {
  try {
    return typeof value === 'string' ? JSON.parse(value) : value;
  } catch {
    return value;
  }
}

/** The outbox holds only text, so a phone sends a list as JSON. */
const listOrJson = <List extends z.ZodType>(list: List) =>
  z.preprocess((value: z.input<List> | string) => readJson(value), list);

const hasNoRepeats = (values: string[]) => new Set(values).size === values.length;

const part = z.enum(defectParts);
const defect = z.object({ part, note: requiredLine, isUnsafe: z.boolean() });
export type Defect = z.infer<typeof defect>;

export const inspectionInput = workStamp.extend({
  uuid: z.uuid().describe('Made by the sender. A report that is sent again is kept once.'),
  truckUuid: blankable(z.uuid()),
  unitNumber: requiredLine.describe('As the driver saw it. It finds the truck when `truckUuid` does not.'),
  jobUuid: blankable(z.uuid()).describe('The inspection job whose photos go with it.'),
  odometer: blankable(wholeNumber(0, MOST_MILES)),
  parts: listOrJson(
    z.array(z.enum(checklistParts)).min(1).refine(hasNoRepeats, 'inspections.problems.partTwice'),
  ).optional(),
  isAllChecked: flag.describe('The driver found nothing wrong with the parts that have no defect.'),
  defects: listOrJson(
    z.array(defect).refine((all) => hasNoRepeats(all.map((each) => each.part)), 'inspections.problems.partTwice'),
  ),
  signature,
});
export type InspectionInput = z.infer<typeof inspectionInput>;

export const reviewInput = workStamp.extend({
  uuid: z.uuid(),
  reportUuid: z.uuid(),
  decisionUuid: z.uuid().describe("The report's `reviewOf`, as the driver read it."),
  signature,
});
export type ReviewInput = z.infer<typeof reviewInput>;

export const certificationInput = z.object({
  defects: z
    .array(z.object({ reportId: id, part, outcome: z.enum(repairOutcomes) }))
    .min(1, 'inspections.problems.chooseDefect')
    .max(MOST_CERTIFIED_AT_ONCE),
  name: requiredLine.describe('Of whoever signs, such as the mechanic.'),
  note: requiredLine,
  signature,
});
export type CertificationInput = z.infer<typeof certificationInput>;

export const withdrawalInput = z.object({ decisionId: id, note: requiredLine });
export type WithdrawalInput = z.infer<typeof withdrawalInput>;

export const refilingInput = z.object({ truckId: id, note: requiredLine });
export type RefilingInput = z.infer<typeof refilingInput>;

export const inspectionsQuery = pageQuery.extend({ truckId: blankable(id), jobId: blankable(id) });
export type InspectionsQuery = z.infer<typeof inspectionsQuery>;

export const inspectionPdfQuery = z.object({ language: z.enum(languages).default('en') });

const decisionRecord = z.object({
  id: z.int(),
  kind: z.enum(decisionKinds),
  /** Null for a move. */
  part: part.nullable(),
  /** Where a move took the report. */
  unitNumber: z.string().nullable(),
  note: z.string(),
  /** Who signed a certification. For the rest, the user. */
  name: z.string(),
  signature: z.string().nullable(),
  userName: z.string(),
  at: instant,
  /** A certification that has not been withdrawn. */
  stands: z.boolean(),
});
export type Decision = z.infer<typeof decisionRecord>;

export const reportStates = ['grounded', 'to-review', 'minor', 'settled', 'clean'] as const;
export type ReportState = (typeof reportStates)[number];

export const inspectionRecord = z.object({
  id: z.int(),
  uuid: z.string(),
  /** The truck that it counts for. Null when the driver named one that is not on the list. */
  truckId: z.int().nullable(),
  /** As the driver wrote it, whatever a desk has renamed or moved since. */
  unitNumber: z.string(),
  driverName: z.string(),
  jobId: z.int().nullable(),
  odometer: z.int().nullable(),
  reportedAt: instant,
  receivedAt: instant,
  parts: z.array(part),
  isAllChecked: z.boolean(),
  defects: z.array(defect.extend({ isOpen: z.boolean() })),
  signature: z.string(),
  state: z.enum(reportStates),
  /** Oldest first. */
  decisions: z.array(decisionRecord),
  /** What the next driver signs for, once every safety defect is certified. */
  reviewOf: z.string().nullable(),
  /** One that does not stand was signed for a certification that has since been withdrawn, or for another truck. */
  reviews: z.array(z.object({ driverName: z.string(), signature: z.string(), at: instant, stands: z.boolean() })),
});
export type Inspection = z.infer<typeof inspectionRecord>;

export const truckCondition = z.object({
  /** Null when the driver named a truck that is not on the list. */
  truckId: z.int().nullable(),
  unitNumber: z.string(),
  isRetired: z.boolean(),
  isGrounded: z.boolean(),
  /** Not certified yet, oldest first. */
  defects: z.array(defect.extend({ reportId: z.int(), driverName: z.string(), reportedAt: instant })),
  /** The reports that wait for the next driver's signature. */
  toReview: z.array(z.int()),
});
export type TruckCondition = z.infer<typeof truckCondition>;

export const phoneInspections = z.object({
  groundedUuids: z.array(z.string()),
  /** The driver's own trucks, and for a driver with none today, those with a repair to sign for. */
  trucks: z.array(
    z.object({
      uuid: z.string(),
      /** Not certified yet: for each part the worst, and of those the latest. */
      defects: z.array(defect),
      toReview: z.array(inspectionRecord),
      last: inspectionRecord,
    }),
  ),
});
export type PhoneInspections = z.infer<typeof phoneInspections>;
