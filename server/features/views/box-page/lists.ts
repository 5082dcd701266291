import { eq, isNotNull } from 'drizzle-orm';
import type { TFunction } from 'i18next';
import type { ContainerMap, IdleQuery } from '#shared/schemas/views/box-page.ts';
import type { Container } from '#shared/schemas/work/containers.ts';
import { pointOf } from '#shared/values/coordinates.ts';
import { addDays, dayAt } from '#shared/values/dates.ts';
import type { Context } from '#server/context.ts';
import type { Db } from '#server/db/connection.ts';
import { containers } from '#server/db/schema/containers.ts';
import { sites } from '#server/db/schema/customers.ts';
import { readSettings } from '#server/db/settings.ts';
import { listContainers } from '#server/features/work/containers/index.ts';
import { csvDownload, type CsvColumn } from '#server/http/csv.ts';

/** One that has never moved counts from the day it was listed. */
const stillSince = ({ movedAt, createdAt }: Container) => movedAt ?? createdAt;

export function idleContainers({ db, now, timeZone }: Context, { days, size }: IdleQuery) {
  const lastDay = addDays(dayAt(now, timeZone), -days);
  return listContainers(db, { size })
    .filter((box) => box.status !== 'retired' && dayAt(stillSince(box), timeZone) <= lastDay)
    .sort((first, second) => stillSince(first).localeCompare(stillSince(second)));
}

export function mapOfContainers(db: Db): ContainerMap {
  const placed = db
    .select({ id: containers.id, latitude: sites.latitude, longitude: sites.longitude })
    .from(containers)
    .innerJoin(sites, eq(sites.id, containers.siteId))
    .where(isNotNull(sites.latitude))
    .all();
  const points = new Map(placed.map((row) => [row.id, pointOf(row)]));
  return {
    tileUrl: readSettings(db).map.tileUrl,
    containers: listContainers(db, { status: 'on-site' }).map((box) => ({ ...box, point: points.get(box.id) ?? null })),
  };
}

/** Under the import's headings, so that the file imports again. */
export function containersCsv({ now, timeZone }: Context, boxes: Container[], t: TFunction) {
  const columns: CsvColumn<Container>[] = [
    { heading: t('imports.fields.boxNumber'), text: (box) => box.number },
    { heading: t('imports.fields.size'), text: (box) => box.size },
    { heading: t('imports.fields.status'), value: (box) => t(`boxPage.statuses.${box.status}`) },
    { heading: t('imports.fields.customer'), text: (box) => box.customer },
    { heading: t('imports.fields.address'), text: (box) => box.address },
    { heading: t('boxPage.lastMoved'), value: (box) => box.movedAt && dayAt(box.movedAt, timeZone) },
    { heading: t('imports.fields.notes'), text: (box) => box.notes },
  ];
  return csvDownload(`boxes-${dayAt(now, timeZone)}.csv`, columns, [boxes]);
}
