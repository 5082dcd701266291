import { and, eq, isNull, sql } from 'drizzle-orm';
import { invalidField } from '#shared/errors.ts';
import type { DumpRate } from '#shared/rules/money/dump-cost.ts';
import type { MaterialRate, MaterialRateInput } from '#shared/schemas/records/dump-sites.ts';
import { toAmount } from '#shared/values/money.ts';
import type { Context } from '#server/context.ts';
import { differences } from '#server/db/changes.ts';
import { prepared, type Db } from '#server/db/connection.ts';
import type { DumpSiteRow } from '#server/db/schema/dump-sites.ts';
import { dumpRates, materials } from '#server/db/schema/materials.ts';
import { recordEvent } from '#server/features/platform/audit/index.ts';
import { findMaterial } from '#server/features/records/materials/index.ts';

const isTheRate = and(
  eq(dumpRates.dumpSiteId, sql.placeholder('dumpSiteId')),
  eq(dumpRates.materialId, sql.placeholder('materialId')),
);

const statements = prepared((db) => ({
  find: db.select().from(dumpRates).where(isTheRate).prepare(),
  remove: db.delete(dumpRates).where(isTheRate).prepare(),
}));

/** What a site charges now for a material: that material's own rate, else the usual one. Undefined with neither. */
export function dumpRateAt(db: Db, site: DumpSiteRow, materialId: number | null): DumpRate | undefined {
  const own = materialId === null ? undefined : statements(db).find.get({ dumpSiteId: site.id, materialId });
  if (own?.centsPerLoad != null) return { centsPerTon: null, minimumCents: null, centsPerLoad: own.centsPerLoad };

  const minimumCents = site.minimumFeeCents;
  const centsPerTon = own?.centsPerTon ?? site.centsPerTon ?? (minimumCents === null ? null : 0);
  return centsPerTon === null ? undefined : { centsPerTon, minimumCents, centsPerLoad: null };
}

/** By dump site. A removed material's rate is not listed, but still serves the boxes that hold it. */
export function listMaterialRates(db: Db) {
  const rows = db
    .select({ rate: dumpRates, material: materials.name })
    .from(dumpRates)
    .innerJoin(materials, eq(materials.id, dumpRates.materialId))
    .where(isNull(materials.deletedAt))
    .orderBy(materials.id)
    .all();
  const bySite = Map.groupBy(rows, ({ rate }) => rate.dumpSiteId);
  return (dumpSiteId: number): MaterialRate[] =>
    (bySite.get(dumpSiteId) ?? []).map(({ material, rate }) => ({
      materialId: rate.materialId,
      material,
      costPerTon: toAmount(rate.centsPerTon),
      costPerLoad: toAmount(rate.centsPerLoad),
    }));
}

/** Changes the rates of the materials that are named, and no others. One with no amount is removed. */
export function setMaterialRates(context: Context, dumpSiteId: number, rates: MaterialRateInput[] = []) {
  const { db } = context;
  for (const [index, { material, costPerTon = null, costPerLoad = null }] of rates.entries()) {
    const materialId = findMaterial(db, material)?.id;
    if (!materialId) throw invalidField(`materialRates.${index}.material`, 'errors.material_not_found');

    const key = { dumpSiteId, materialId };
    const before = statements(db).find.get(key) ?? { ...key, centsPerTon: null, centsPerLoad: null };
    const after = { ...key, centsPerTon: costPerTon, centsPerLoad: costPerLoad };
    if (!differences(before, after)) continue;

    statements(db).remove.run(key);
    if (costPerTon !== null || costPerLoad !== null) db.insert(dumpRates).values(after).run();
    recordEvent(context, { entity: 'dump-site', entityId: dumpSiteId, kind: 'material-rate-set', before, after });
  }
}
