// The parts of a booking that a customer's account, a site or a box fills in, and the terms that a desk overrides.
import { invalidField } from '#shared/errors.ts';
import { sizeKey } from '#shared/rules/records/rental-terms.ts';
import { termsOfInput } from '#shared/schemas/records/prices.ts';
import type { JobChanges } from '#shared/schemas/work/jobs/jobs.ts';
import { bringsABox, type JobType } from '#shared/values/job-kinds.ts';
import { nameKey } from '#shared/values/plain-words.ts';
import { sentFields } from '#server/db/changes.ts';
import type { Db } from '#server/db/connection.ts';
import type { JobRow } from '#server/db/schema/jobs.ts';
import { accountOf, sitePoNumber } from '#server/features/records/customers/index.ts';
import { materialsById, requireMaterial } from '#server/features/records/materials/index.ts';
import { boxMaterialId, materialsOf } from './job-materials.ts';

type Booking = Partial<JobRow> & { type: JobType };

/** `booking` is the job with every other change made. */
export function accountColumns(db: Db, booking: Booking, input: JobChanges, job?: JobRow): Partial<JobRow> {
  const typedTerms = input.terms && sentFields(termsOfInput(input.terms));
  return sentFields({
    materialId: job && isBoxMaterial(db, booking, input, job) ? undefined : materialIdOf(db, booking, input, job),
    poNumber: input.poNumber === undefined ? poNumberOf(db, booking, job) : input.poNumber,
    paymentMethod: job || input.paymentMethod ? undefined : defaultMethod(db, booking),
    typedTerms: typedTerms && Object.keys(typedTerms).length === 0 ? null : typedTerms,
    waivedFeeIds: input.waivedFeeIds?.length === 0 ? null : input.waivedFeeIds,
  });
}

const defaultMethod = (db: Db, { customerId }: Booking) =>
  (customerId && accountOf(db, customerId).defaultPaymentMethod) || undefined;

/** A haul shows its box's material. Sent back as it was read, that is no choice, and must go on following the box. */
function isBoxMaterial(db: Db, { type }: Booking, { material }: JobChanges, job: JobRow) {
  if (!material || job.materialId || type !== job.type) return false;
  return materialsById(db).get(materialsOf(db, job).materialId ?? 0)?.nameKey === nameKey(material);
}

/** A PO that came from a site follows the job to another. One that was typed stays. */
function poNumberOf(db: Db, { siteId }: Booking, job?: JobRow) {
  if (job && (siteId === job.siteId || job.poNumber !== sitePoNumber(db, job.siteId))) return undefined;
  return sitePoNumber(db, siteId) ?? (job ? null : undefined);
}

function materialIdOf(db: Db, booking: Booking, { material: typed }: JobChanges, job?: JobRow) {
  if (typed === null) return null;
  const kept = job?.materialId ? materialsById(db).get(job.materialId) : undefined;
  // A job may keep a material that has since been removed, or limited to other sizes.
  const material = typed && nameKey(typed) !== kept?.nameKey ? requireMaterial(db, typed) : kept;
  if (!material) return booking.type === 'exchange' && job?.type !== 'exchange' ? swappedId(db, booking) : undefined;

  const isAsBooked = job && material === kept && booking.dumpsterSize === job.dumpsterSize && bringsABox(job.type);
  const { id, name, sizes } = material;
  if (isAsBooked || fits(booking, sizes)) return id;
  throw invalidField('dumpsterSize', { key: 'jobs.materialSizes', values: { name, sizes: sizes?.join(', ') ?? '' } });
}

/** A swap brings another box for the same stuff, unless that does not go in a box of its size. */
function swappedId(db: Db, booking: Booking) {
  const material = materialsById(db).get(boxMaterialId(db, booking, false) ?? 0);
  return material && fits(booking, material.sizes) ? material.id : undefined;
}

/** A material limits only the box that is brought for it. */
const fits = ({ type, dumpsterSize }: Booking, sizes: string[] | null) =>
  !bringsABox(type) || !sizes || !dumpsterSize || sizes.map(sizeKey).includes(sizeKey(dumpsterSize));
