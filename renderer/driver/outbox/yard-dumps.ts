// The loads in the yard as the driver sees them: the server's yard dumps with the outbox applied on top.
import { wasLeftInYard } from '#shared/rules/dispatch/yard-loads.ts';
import type { YardDump } from '#shared/schemas/dispatch/yard-dumps.ts';
import { sizePlaceholders } from '#shared/values/job-kinds.ts';
import type { Day, Entry, WithdrawnDump } from './records.ts';
import type { Stop } from './stops.ts';
import { suggestedDump } from './suggested-dump.ts';

export type YardLoad = YardDump & Partial<WithdrawnDump>;

/** Apart from the draft of the job that hauled the load, which an Undo may still need. */
export const draftKeyOf = ({ uuid }: YardLoad) => `load-${uuid}`;

export const workOn = (uuid: string, kind: Entry['kind'], entries: Entry[]) =>
  entries.filter((entry) => entry.subject?.id === uuid && entry.kind === kind && entry.state !== 'parked');

/** One that the server has yet to hear of. */
function leftBy(stop: Stop, day: Day): YardDump {
  const site = suggestedDump(stop, day.dumpSites) ?? day.dumpSites.find(({ id }) => id === stop.dropOffSiteId);
  const size = stop.pickupSize ?? stop.dumpsterSize;
  return {
    isYardDump: true,
    id: stop.id,
    uuid: stop.uuid,
    containerNumber: stop.containerTaken ?? null,
    size: size === sizePlaceholders[stop.type] ? null : size,
    material: stop.loadMaterial ?? stop.material ?? null,
    customerName: stop.customerName,
    loadedAt: stop.completionTime ?? stop.updatedAt,
    dumpSiteId: site?.id ?? null,
    dumpName: site?.name ?? null,
    dumpAddress: site?.address ?? stop.dropOffAddress,
    assignedDriverId: null,
    scheduledDate: stop.scheduledDate,
    routePosition: null,
    driverName: null,
    status: 'waiting',
    dumpedAt: null,
  };
}

/** Those that are still to dump, or whose ticket this driver owes. */
export function listYardLoads(day: Day, stops: Stop[], entries: Entry[]): YardLoad[] {
  const onServer = day.yardDumps ?? [];
  const withdrawn = day.withdrawnDumps ?? [];
  const known = [...onServer, ...withdrawn, ...day.jobs.filter(wasLeftInYard)].map(({ uuid }) => uuid);
  const leftHere = stops.filter((stop) => wasLeftInYard(stop) && stop.weightLbs === null && !known.includes(stop.uuid));

  return [...onServer, ...withdrawn, ...leftHere.map((stop) => leftBy(stop, day))].flatMap((load) => {
    const isShown = ({ state }: Entry) => state === 'settled' && onServer.includes(load);
    const dumps = workOn(load.uuid, 'yard-dump', entries).filter((entry) => !isShown(entry));
    if (dumps.some(({ fields }) => fields.weightLbs)) return [];
    return dumps.length > 0 ? { ...load, status: 'needs-ticket' } : load;
  });
}

/** A load that dispatch takes away may be on the truck already, so it stays until the driver has seen that. */
export function withdrawnDumpsAfter(
  before: Day | undefined,
  day: Pick<Day, 'yardDumps'>,
  entries: Entry[],
  hasTyping?: (draftKey: string) => boolean,
) {
  if (!before) return [];
  const hasTicket = (dump: YardDump) =>
    workOn(dump.uuid, 'yard-photo', entries).length > 0 || hasTyping?.(draftKeyOf(dump));
  const isReported = (uuid: string) => workOn(uuid, 'yard-dump', entries).some(({ state }) => state === 'sent');
  const begun = (before.yardDumps ?? [])
    .filter((dump) => dump.status === 'waiting' && (dump.assignedDriverId === before.driverId || hasTicket(dump)))
    .map((dump) => ({ ...dump, loadedInEpoch: before.epoch }));
  return [...(before.withdrawnDumps ?? []), ...begun].filter(
    ({ uuid }) => !isReported(uuid) && !day.yardDumps?.some((dump) => dump.uuid === uuid),
  );
}
