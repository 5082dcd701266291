import { and, eq, isNull } from 'drizzle-orm';
import { AppError } from '#shared/errors.ts';
import type { PinRecord, PinTarget } from '#shared/schemas/records/addresses.ts';
import { pointOf, type Point } from '#shared/values/coordinates.ts';
import type { Context } from '#server/context.ts';
import type { Db } from '#server/db/connection.ts';
import { customers, sites } from '#server/db/schema/customers.ts';
import { dumpSites } from '#server/db/schema/dump-sites.ts';
import { readSettings } from '#server/db/settings.ts';
import { recordEvent } from '#server/features/platform/audit/index.ts';
import { updateSettings } from '#server/features/platform/settings/index.ts';
import { middleOfSites } from './company-area.ts';
import { pointAt, rememberPoint } from './site-points.ts';

type Pin = { address: string; point: Point | null; move: (context: Context, point: Point) => void };

function pinOf(db: Db, { siteId, dumpSiteId, address }: PinTarget): Pin {
  if (siteId) return sitePin(db, siteId);
  if (dumpSiteId) return dumpPin(db, dumpSiteId);
  if (address) return addressPin(db, address);
  const { company, yard } = readSettings(db);
  return { address: company.address, point: yard, move: (context, point) => updateSettings(context, { yard: point }) };
}

function sitePin(db: Db, siteId: number): Pin {
  const site = db
    .select()
    .from(sites)
    .innerJoin(customers, eq(customers.id, sites.customerId))
    .where(and(eq(sites.id, siteId), isNull(sites.deletedAt), isNull(customers.deletedAt)))
    .get()?.sites;
  if (!site) throw new AppError('site_not_found');
  return {
    address: site.address,
    point: pointOf(site),
    move(context, point) {
      db.update(sites).set(point).where(eq(sites.id, siteId)).run();
      const change = { before: { ...pointOf(site) }, after: { siteId, ...point } };
      recordEvent(context, { entity: 'customer', entityId: site.customerId, kind: 'site-updated', ...change });
    },
  };
}

function dumpPin(db: Db, id: number): Pin {
  const dump = db.select().from(dumpSites).where(eq(dumpSites.id, id)).get();
  if (!dump || dump.deletedAt) throw new AppError('dump_site_not_found');
  return {
    address: dump.address,
    point: pointOf(dump),
    move(context, point) {
      db.update(dumpSites).set(point).where(eq(dumpSites.id, id)).run();
      const change = { before: { ...pointOf(dump) }, after: point };
      recordEvent(context, { entity: 'dump-site', entityId: id, kind: 'updated', ...change });
    },
  };
}

function addressPin(db: Db, address: string): Pin {
  const known = pointAt(db, address);
  return {
    address,
    point: known,
    move(context, point) {
      rememberPoint(db, address, point, { isByHand: true });
      const change = { before: { ...known }, after: { address, ...point } };
      recordEvent(context, { entity: 'address', entityId: null, kind: 'placed', ...change });
    },
  };
}

/** A pin clashes only with a change of its address: a person's pin goes before any point that came meanwhile. */
export const pinnedAddress = (db: Db, target: PinTarget) => ({ address: pinOf(db, target).address });

export function showPin(db: Db, target: PinTarget): PinRecord {
  const { address, point } = pinOf(db, target);
  const { yard, geocoder } = readSettings(db);
  const dumps = db
    .select()
    .from(dumpSites)
    .where(isNull(dumpSites.deletedAt))
    .all()
    .flatMap(({ id, name, ...dump }) => {
      const place = pointOf(dump);
      return place && id !== target.dumpSiteId ? { id, name, point: place } : [];
    });
  const area = yard ?? pointAt(db, address) ?? middleOfSites(db);
  return { address, point, yard: target.isYard ? null : yard, dumps, area, canLookUp: geocoder.enabled };
}

export function placePin(context: Context, { latitude, longitude, ...target }: PinTarget & Point) {
  pinOf(context.db, target).move(context, { latitude, longitude });
  return showPin(context.db, target);
}
