import { AppError, invalidField } from '#shared/errors.ts';
import type { CureInput, Surprise } from '#shared/schemas/work/containers.ts';
import { MAX_NUMBER_LENGTH } from '#shared/values/container-kinds.ts';
import { dayAt, earliestOf } from '#shared/values/dates.ts';
import type { Context } from '#server/context.ts';
import { dismissedSurprises } from '#server/db/schema/containers.ts';
import { recordEvent } from '#server/features/platform/audit/index.ts';
import { addBoxOnSite, markReturned } from '#server/features/work/inventory/index.ts';
import { requireJob, saveJob } from '#server/features/work/jobs/index.ts';
import { numberAt } from './find-containers.ts';
import type { Finding } from './finding.ts';
import { moveContainer } from './hand-moves.ts';
import { findSurprises, keyOf, siteNamed } from './list-surprises.ts';
import { addContainer, updateContainer } from './save-container.ts';

const gone = () => new AppError('already_settled', { reason: 'containers.problems.surpriseGone' });

const findSurprise = ({ db }: Context, key: string) => findSurprises(db).find((finding) => keyOf(finding) === key);

/** Each kind of finding comes with the parts that its cure needs. */
function part<Value>(value: Value | null | undefined) {
  if (value === null || value === undefined) throw gone();
  return value;
}

const timeOf = ({ now }: Context, { at }: Finding) => earliestOf(at, now.toISOString());
const dayOfFinding = (context: Context, finding: Finding) => dayAt(timeOf(context, finding), context.timeZone);

type Cure = (context: Context, finding: Finding, input: CureInput) => unknown;

const cures: Record<NonNullable<Surprise['cure']>, Cure> = {
  'add-box'(context, { move, bookedSize }, input) {
    const [number, size] = [part(move?.number).replace(/^#\s*/, ''), input.size ?? bookedSize];
    if (!size) throw invalidField('size', 'validation.required');
    if (number.length > MAX_NUMBER_LENGTH) throw invalidField('number', 'containers.problems.numberTooLong');
    addContainer(context, { number, size });
  },
  'put-on-job'(context, { container, cureJobId }) {
    const job = requireJob(context, part(cureJobId));
    saveJob(context, job, { containerTaken: numberAt(context.db, part(container), part(job.completedAt)) });
  },
  // The move that nobody recorded, just before the job: to where the job found the box.
  'confirm-move'(context, { container, move, at }) {
    const siteId = part(move).fromSiteId;
    const justBefore = new Date(Date.parse(at) - 1).toISOString();
    moveContainer(context, part(container).id, { status: siteId ? 'on-site' : 'yard', siteId, at: justBefore });
  },
  // The customer pays what was agreed, and an exchange still takes the box that it took.
  'resize-job'(context, { container, move }) {
    const job = requireJob(context, part(move?.jobId));
    const pickupSize = job.type === 'exchange' ? (job.pickupSize ?? job.dumpsterSize) : null;
    saveJob(context, job, { dumpsterSize: part(container).size, pickupSize, terms: job.terms, fees: job.fees });
  },
  'resize-box'(context, { container, bookedSize }) {
    updateContainer(context, part(container).id, { size: part(bookedSize) });
  },
  'take-its-stay'(context, { move, boxId }) {
    saveJob(context, requireJob(context, part(move?.jobId)), { boxId });
  },
  'move-to-yard'(context, { container }) {
    moveContainer(context, part(container).id, { status: 'yard' });
  },
  'count-on-site'(context, finding) {
    const { customerId, address } = part(siteNamed(context.db, finding.siteId));
    const { size, movedAt, jobId } = part(finding.container);
    // A stay that begins at the instant of a move by hand is known to be that box's, and not its neighbour's.
    const arrivedAt = movedAt && !jobId ? timeOf(context, finding) : undefined;
    addBoxOnSite(context, { customerId, address, size, date: dayOfFinding(context, finding) }, arrivedAt);
  },
  'mark-returned'(context, finding) {
    markReturned(context, part(finding.boxId), { date: dayOfFinding(context, finding) });
  },
};

export function cureSurprise(context: Context, input: CureInput) {
  const finding = findSurprise(context, input.key);
  if (!finding?.cure || (input.cure ?? finding.cure) !== finding.cure) throw gone();
  cures[finding.cure](context, finding, input);
  const after = { key: input.key, cure: finding.cure };
  recordEvent(context, { entity: 'inventory', entityId: finding.container?.id ?? null, kind: 'surprise-cured', after });
  // Between two moves of one instant there is no room for a third.
  if (finding.cure === 'confirm-move' && findSurprise(context, input.key)) dismissSurprise(context, input.key);
}

export function dismissSurprise(context: Context, key: string) {
  const finding = findSurprise(context, key);
  if (!finding) throw gone();
  context.db.insert(dismissedSurprises).values({ key, dismissedAt: context.now.toISOString() }).run();
  const entityId = finding.container?.id ?? null;
  recordEvent(context, { entity: 'inventory', entityId, kind: 'surprise-dismissed', after: { key } });
}
