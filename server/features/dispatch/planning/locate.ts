// Where a job's trip leads. What has no point is named as missing, and never placed by guess.
import { ANY_TIME, type Dump } from '#shared/rules/dispatch/planning/day.ts';
import { addressKey } from '#shared/rules/records/address.ts';
import type { MissingPlace } from '#shared/schemas/dispatch/planning.ts';
import { pointOf, type Point } from '#shared/values/coordinates.ts';
import type { Db } from '#server/db/connection.ts';
import { pointAt } from '#server/features/records/addresses/index.ts';
import type { dumpsOn } from '#server/features/records/dump-sites/index.ts';
import type { Row } from './job-rows.ts';

export type ListedDump = ReturnType<typeof dumpsOn>[number];

/** A job with no customer has no site, only an address. */
const pointOfPlace = (db: Db, siteId: number | null, ofSite: Point | null, address: string | null) =>
  siteId === null && address ? pointAt(db, address) : ofSite;

export const siteOf = (db: Db, row: Row) => pointOfPlace(db, row.siteId, pointOf(row), row.serviceAddress);

export function destinationOf(db: Db, row: Row) {
  const ofSite = pointOf({ latitude: row.destinationLatitude, longitude: row.destinationLongitude });
  return pointOfPlace(db, row.destinationSiteId, ofSite, row.dropOffAddress);
}

export const missingSite = (what: 'site' | 'destination', address: string | null, siteId: number | null) =>
  ({ what, address, siteId, dumpSiteId: null }) satisfies MissingPlace;

export type DumpChoice = {
  /** Those that a plan may send the load to. With none, `missing` says what to put on the map. */
  allowed: Dump[];
  /** The one that the driver is told, where there is one and it is on the map. */
  told?: Dump;
  /** Its id, also where it is not on the map or has been deleted since. */
  toldId: number | null;
  missing: MissingPlace | null;
};

type Candidate = Pick<ListedDump, 'address' | 'point' | 'hours'> & { id: number | null };

const placed = (candidates: (Candidate | undefined)[]): Dump[] =>
  candidates.flatMap((dump) => (dump?.point ? { id: dump.id, point: dump.point, hours: dump.hours } : []));

function choiceAmong(candidates: Candidate[], told: Candidate | undefined): DumpChoice {
  const allowed = placed(candidates);
  const { address = null, id = null } = candidates[0] ?? {};
  const missing = allowed.length > 0 ? null : { what: 'dump' as const, address, siteId: null, dumpSiteId: id };
  return { allowed, told: placed([told])[0], toldId: told?.id ?? null, missing };
}

/** The dump that a person named, from the list or as an address. Undefined where they named none. */
export function namedDump(db: Db, dumps: ListedDump[], id: number | null, address: string | null) {
  const named =
    dumps.find((dump) => dump.id === id) ??
    (address &&
      (dumps.find((dump) => addressKey(dump.address) === addressKey(address)) ?? {
        id: null,
        address,
        point: pointAt(db, address),
        hours: ANY_TIME,
      }));
  return named ? choiceAmong([named], named) : undefined;
}

type Material = { id: number; dumpSiteId: number | null };

/** For a job that names none. A material goes to its usual dump on days when that opens, or else to any that takes it. */
export function openChoice(dumps: ListedDump[], material: Material | undefined, plannedId: number | null) {
  const takers = dumps.filter(({ materialIds }) => !materialIds || (material && materialIds.includes(material.id)));
  const usual = takers.find(({ id, hours }) => id === material?.dumpSiteId && hours.to >= hours.from);
  // Where every dump is choosy, none can be ruled out for a load of no known material.
  const candidates = !material && takers.length === 0 ? dumps : takers;
  const listed = (id?: number | null) => dumps.find((dump) => dump.id === id);
  const told = listed(plannedId) ?? listed(material?.dumpSiteId) ?? (dumps.length === 1 ? dumps[0] : undefined);
  return { ...choiceAmong(usual ? [usual] : candidates, told), toldId: plannedId ?? told?.id ?? null };
}
