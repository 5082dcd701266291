// Turns each call, under whichever of its field names it came, into one `Work`.
import { z } from 'zod';
import { invalidField } from '#shared/errors.ts';
import type {
  CompletionInput,
  DryRunInput,
  PhotoInput,
  ScaleTicket,
  ScaleTicketInput,
  StatusInput,
  Told,
  Work,
  WorkOrigin,
} from '#shared/schemas/dispatch/field-work.ts';
import { weightOf } from '#shared/schemas/work/jobs/jobs.ts';
import { isClockTime } from '#shared/values/schedule.ts';
import type { Context } from '#server/context.ts';
import { findDumpSite } from '#server/features/records/dump-sites/index.ts';
import { whenItHappened } from '#server/features/work/jobs/index.ts';
import type { StoredFile } from '#server/files/store.ts';

type Text = string | null | undefined;

function whenAndWhere(context: Context, input: WorkOrigin, time?: Text, place?: Text) {
  const at = whenItHappened(context, time ?? input.occurredAt);
  return { at, gpsLocation: input.gpsLocation ?? place ?? null, told: readTold(input) };
}

function readTold(input: WorkOrigin): Told | undefined {
  if (!input.toldType) return undefined;
  return {
    type: input.toldType,
    dumpsterSize: input.toldDumpsterSize ?? null,
    pickupSize: input.toldPickupSize ?? null,
    customerId: input.toldCustomerId ?? null,
    serviceAddress: input.toldServiceAddress ?? null,
    dropOffAddress: input.toldDropOffAddress ?? null,
    paymentMethod: input.toldPaymentMethod ?? null,
  };
}

export function readStart(context: Context, input: StatusInput): Work {
  return {
    kind: 'start',
    ...whenAndWhere(context, input, input.startTime ?? input.inProgressTime, input.gpsLocationStart),
  };
}

const coordinates = z.object({ latitude: z.number(), longitude: z.number() });

/** A location that cannot be read is no reason to refuse its photo. */
function readCoordinates(json: Text) {
  try {
    const { latitude, longitude } = coordinates.parse(JSON.parse(json ?? ''));
    return `${latitude},${longitude}`;
  } catch {
    return null;
  }
}

export function readPhoto(context: Context, input: PhotoInput, file: StoredFile): Work {
  const step = input.photoStep ?? input.step ?? 'documentation';
  return { kind: 'photo', step, file, ...whenAndWhere(context, input, null, readCoordinates(input.location)) };
}

export function readTicket({ db }: Context, input: ScaleTicketInput): ScaleTicket {
  const dumpSite = input.dumpSiteId ? findDumpSite(db, input.dumpSiteId) : undefined;
  // A phone chose from a list that a restore may since have shortened, and its weight must still count.
  if (input.dumpSiteId && !dumpSite && !input.dataEpoch) throw invalidField('dumpSiteId', 'errors.dump_site_not_found');
  return {
    weightLbs: weightOf(input) ?? undefined,
    scaleTicketNumber: input.scaleTicketNumber ?? undefined,
    dumpSiteId: dumpSite?.id,
    dumpNotListed: input.dumpNotListed ?? undefined,
  };
}

export function readCompletion(context: Context, input: CompletionInput): Work {
  const isClockTimeOnly = input.occurredAt && input.completionTime && isClockTime(input.completionTime);
  return {
    kind: 'complete',
    // `HH:MM` names no day, so an instant sent with it is the better witness.
    ...whenAndWhere(context, input, isClockTimeOnly ? null : input.completionTime, input.gpsLocationComplete),
    ...readTicket(context, input),
    notes: input.completionNotes ?? input.driverNotes ?? input.notes ?? undefined,
    collectedCents: input.collectedAmount ?? undefined,
    containerLeft: input.containerLeft,
    containerTaken: input.containerTaken,
    loadedInYard: input.loadedInYard,
  };
}

export function readScaleTicket(context: Context, input: ScaleTicketInput): Work {
  const ticket = readTicket(context, input);
  if (ticket.weightLbs === undefined) throw invalidField('weight', 'validation.weightRequired');
  return { kind: 'scale-ticket', ...whenAndWhere(context, input), ...ticket };
}

export function readDryRun(context: Context, input: DryRunInput): Work {
  return { kind: 'dry-run', ...whenAndWhere(context, input), reason: input.reason, notes: input.notes ?? undefined };
}
