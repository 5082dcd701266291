// Which numbered box is which stay. The two are kept apart, so this is worked out when it is asked.
import { and, eq, isNull, sql } from 'drizzle-orm';
import { takesABox } from '#shared/rules/work/container-ledger.ts';
import { likeliestFirst, pairWithStays } from '#shared/rules/work/container-stays.ts';
import { isOpen } from '#shared/values/job-kinds.ts';
import { prepared, type Db } from '#server/db/connection.ts';
import { inJsonList } from '#server/db/in-json-list.ts';
import { containers } from '#server/db/schema/containers.ts';
import { sites } from '#server/db/schema/customers.ts';
import { boxStays } from '#server/db/schema/inventory.ts';
import { isLive, type JobRow } from '#server/db/schema/jobs.ts';
import { boxesAheadOf } from './expected-boxes.ts';

/** The stay that a box's latest job began. */
const stayOfItsJob = sql<number | null>`(
  select began.box_id from jobs cross join box_stays as began
  where jobs.id = containers.job_id and began.customer_id = jobs.customer_id
    and began.started_at = jobs.completed_at and began.start_move_id = jobs.id)`;

/** The stay that was entered for a box which was put on its site by hand. */
const stayOfItsMove = sql<number | null>`(
  select entered.box_id from sites cross join box_stays as entered
  where containers.job_id is null and sites.id = containers.site_id and entered.customer_id = sites.customer_id
    and entered.ended_at is null and entered.site_id = sites.id and entered.size_key = containers.size_key
    and entered.started_at = containers.moved_at and entered.box_id < 0)`;

const ownBoxId = sql<number | null>`coalesce(${stayOfItsJob}, ${stayOfItsMove})`;

const arrivedAt = sql`coalesce(containers.moved_at, containers.created_at)`;

/**
 * The first haul that may have taken a box from its site. It ended the box's own stay, or one of its size that is no
 * other number's, or else it found no stay at all and gave no number. The stay of a box that was found at the site
 * afterwards was ended in place of another's.
 */
const firstHaul = sql<string | null>`(select min(at) from (
  select ended.ended_at as at from sites cross join box_stays as ended
  left join jobs on jobs.id = ended.end_move_id
  where sites.id = containers.site_id and ended.customer_id = sites.customer_id and ended.site_id = sites.id
    and ended.ended_at > ${arrivedAt} and jobs.type is not 'dump-and-return'
    and (ended.box_id = ${sql.placeholder('ownBoxId')} or ended.size_key in (containers.size_key, '') and not exists (
      select 1 from container_moves as other
      where other.job_id in (ended.box_id, ended.end_move_id) and other.container_id <> containers.id
        and iif(other.job_id = ended.box_id, other.site_id, other.from_site_id) = sites.id
        and (other.job_id = ended.end_move_id or sites.id is not (
          select next.from_site_id from container_moves as next
          where next.container_id = other.container_id and next.at > ended.ended_at order by next.at limit 1))))
  union all
  select jobs.completed_at from sites cross join jobs indexed by jobs_customer_completed
  where sites.id = containers.site_id and jobs.customer_id = sites.customer_id and jobs.site_id = sites.id
    and ${isLive} and jobs.completed_at > ${arrivedAt} and jobs.type in ('pickup', 'exchange')
    and not exists (select 1 from box_stays where end_move_id = jobs.id)
    and not exists (select 1 from container_moves where job_id = jobs.id and from_site_id is not null)))`;

const { id, number, size, movedAt } = containers;

const statements = prepared((db) => ({
  numbered: db
    .select({ id, number, size, movedAt, siteId: sql<number>`${containers.siteId}`, ownBoxId })
    .from(containers)
    .where(inJsonList(containers.siteId, 'siteIds'))
    .prepare(),
  haul: db
    .select({ at: firstHaul })
    .from(containers)
    .where(eq(id, sql.placeholder('id')))
    .prepare(),
  standing: db
    .select({ boxId: boxStays.boxId, size: boxStays.size, siteId: boxStays.siteId, deliveredAt: boxStays.deliveredAt })
    .from(sites)
    .crossJoin(boxStays)
    .where(
      and(
        inJsonList(sites.id, 'siteIds'),
        eq(boxStays.customerId, sites.customerId),
        isNull(boxStays.endedAt),
        eq(boxStays.siteId, sites.id),
      ),
    )
    .prepare(),
}));

/** The numbered boxes at those of the sites that have any, each with the stay that it is, and all the site's stays. */
export function containersAtSites(db: Db, siteIds: number[]) {
  const { numbered, haul, standing } = statements(db);
  const firstComeFirst = numbered
    .all({ siteIds: JSON.stringify(siteIds) })
    .sort((first, second) => (first.movedAt ?? '').localeCompare(second.movedAt ?? '') || first.id - second.id);
  const boxesBySite = Map.groupBy(firstComeFirst, (box) => box.siteId);
  const stays = boxesBySite.size > 0 ? standing.all({ siteIds: JSON.stringify([...boxesBySite.keys()]) }) : [];
  const staysBySite = Map.groupBy(stays, (stay) => stay.siteId);
  return new Map(
    [...boxesBySite].map(([siteId, boxes]) => {
      const itsStays = staysBySite.get(siteId) ?? [];
      const withHauls = boxes.map((box) => {
        const isLastToClaim = boxes.findLast((other) => other.ownBoxId === box.ownBoxId) === box;
        const isStanding = isLastToClaim && itsStays.some(({ boxId }) => boxId === box.ownBoxId);
        return { ...box, hauledAt: isStanding ? null : (haul.get(box)?.at ?? null) };
      });
      return [siteId, { boxes: pairWithStays(withHauls, itsStays), stays: itsStays }];
    }),
  );
}

/** Reads for many jobs, and gives the function that lists the numbers an open one will find, the likeliest first. */
export function expectedNumbersFor(db: Db, jobRows: JobRow[]) {
  const hauls = jobRows.filter((job) => isOpen(job) && takesABox(job.type));
  if (hauls.length === 0) return () => undefined;
  const bySite = containersAtSites(
    db,
    hauls.flatMap((job) => job.siteId ?? []),
  );
  const numberedHauls = new Set(hauls.filter((job) => bySite.has(job.siteId ?? 0)));
  if (numberedHauls.size === 0) return () => undefined;
  const staysAhead = boxesAheadOf(db, [...numberedHauls]);

  return (job: JobRow) => {
    if (!numberedHauls.has(job)) return undefined;
    const boxes = bySite.get(job.siteId ?? 0)?.boxes ?? [];
    const numbers = likeliestFirst({ ...job, size: job.dumpsterSize }, boxes, staysAhead(job)).map((box) => box.number);
    return numbers.length > 0 ? numbers : undefined;
  };
}
