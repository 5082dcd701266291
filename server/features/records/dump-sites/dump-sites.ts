import { eq, isNull, sql } from 'drizzle-orm';
import { AppError } from '#shared/errors.ts';
import { can } from '#shared/permissions.ts';
import type { DumpSite, DumpSiteInput } from '#shared/schemas/records/dump-sites.ts';
import { toAmount } from '#shared/values/money.ts';
import type { Context } from '#server/context.ts';
import { differences } from '#server/db/changes.ts';
import { prepared, type Db } from '#server/db/connection.ts';
import { dumpSites, type DumpSiteRow } from '#server/db/schema/dump-sites.ts';
import { recordEvent } from '#server/features/platform/audit/index.ts';
import { pointAfter } from '#server/features/records/addresses/index.ts';
import { materialsById, stopSuggestingDump } from '#server/features/records/materials/index.ts';
import { listMaterialRates, setMaterialRates } from './material-rates.ts';
import { knownMaterialIds, namedMaterials } from './taken-materials.ts';

function recordMaker({ db, actor }: Context) {
  const materials = materialsById(db);
  const ratesAt = materials.size > 0 ? listMaterialRates(db) : undefined;
  return ({ centsPerTon, minimumFeeCents, materialIds, deletedAt, ...columns }: DumpSiteRow): DumpSite => {
    const site = { ...columns, materials: materials.size > 0 ? namedMaterials(materials, materialIds) : undefined };
    if (!can(actor, 'billing.manage')) return site;
    const usualRate = { costPerTon: toAmount(centsPerTon), minimumFee: toAmount(minimumFeeCents) };
    return { ...site, ...usualRate, materialRates: ratesAt?.(site.id) };
  };
}

const selectSite = prepared((db) =>
  db
    .select()
    .from(dumpSites)
    .where(eq(dumpSites.id, sql.placeholder('id')))
    .prepare(),
);

/** A deleted site is found too: a phone may name it long after the office removed it. */
export const findDumpSite = (db: Db, id: number) => selectSite(db).get({ id });

function requireDumpSite(db: Db, id: number) {
  const site = findDumpSite(db, id);
  if (!site || site.deletedAt) throw new AppError('dump_site_not_found');
  return site;
}

export function showDumpSite(context: Context, id: number) {
  const site = findDumpSite(context.db, id);
  return site && !site.deletedAt ? recordMaker(context)(site) : undefined;
}

export function listDumpSites(context: Context) {
  const rows = context.db.select().from(dumpSites).where(isNull(dumpSites.deletedAt)).orderBy(dumpSites.name).all();
  return rows.map(recordMaker(context));
}

function toColumns<Input extends Partial<DumpSiteInput>>({ db, actor }: Context, input: Input) {
  const { costPerTon, minimumFee, materialRates, materialIds, ...typed } = input;
  const fields = { ...typed, materialIds: materialIds && knownMaterialIds(db, materialIds) };
  if (can(actor, 'billing.manage')) return { ...fields, centsPerTon: costPerTon, minimumFeeCents: minimumFee };
  const refused = Object.entries({ costPerTon, minimumFee, materialRates }).find(([, sent]) => sent != null);
  if (refused) throw new AppError('not_allowed', { fields: { [refused[0]]: 'errors.not_allowed' } });
  return fields;
}

export function createDumpSite(context: Context, input: DumpSiteInput) {
  const columns = { ...toColumns(context, input), ...pointAfter(context.db, input) };
  const site = context.db.insert(dumpSites).values(columns).returning().get();
  recordEvent(context, { entity: 'dump-site', entityId: site.id, kind: 'created', after: columns });
  setMaterialRates(context, site.id, input.materialRates);
  return recordMaker(context)(site);
}

export function updateDumpSite(context: Context, id: number, input: Partial<DumpSiteInput>) {
  const site = requireDumpSite(context.db, id);
  const point = pointAfter(context.db, { ...input, address: input.address ?? site.address }, site);
  const changed = differences(site, { ...toColumns(context, input), ...point });
  if (changed) {
    context.db.update(dumpSites).set(changed.after).where(eq(dumpSites.id, id)).run();
    recordEvent(context, { entity: 'dump-site', entityId: id, kind: 'updated', ...changed });
    if ('address' in changed.after) context.hooks.dumpSite.addressChanged(context, { ...site, ...changed.after });
  }
  setMaterialRates(context, id, input.materialRates);
  return recordMaker(context)({ ...site, ...changed?.after });
}

export function deleteDumpSite(context: Context, id: number) {
  const { name } = requireDumpSite(context.db, id);
  context.db.update(dumpSites).set({ deletedAt: context.now.toISOString() }).where(eq(dumpSites.id, id)).run();
  stopSuggestingDump(context.db, id);
  recordEvent(context, { entity: 'dump-site', entityId: id, kind: 'deleted', before: { name } });
}
