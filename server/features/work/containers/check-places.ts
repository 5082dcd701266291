import { isNotNull, or } from 'drizzle-orm';
import { damageCheck } from '#server/checks.ts';
import type { Context } from '#server/context.ts';
import type { Db } from '#server/db/connection.ts';
import { containerMoves, containers } from '#server/db/schema/containers.ts';
import { jobFacts } from '#server/db/schema/jobs.ts';
import { jobSubjects } from '#server/features/work/jobs/index.ts';
import { staleMoves, storeMoves } from './follow-job.ts';
import { stalePlace, storePlace } from './place.ts';

/** Every job that names a box, or is thought to. */
function jobIdsWithNumbers(db: Db) {
  return db
    .select({ id: containerMoves.jobId })
    .from(containerMoves)
    .union(
      db
        .select({ id: jobFacts.jobId })
        .from(jobFacts)
        .where(or(isNotNull(jobFacts.containerLeft), isNotNull(jobFacts.containerTaken))),
    )
    .all()
    .flatMap(({ id }) => id ?? []);
}

const everyBox = (db: Db) => db.select({ id: containers.id, number: containers.number }).from(containers).all();

function findWrongPlaces({ db }: Context) {
  // One snapshot, in case a server is writing beside this.
  return db.$client.transaction(() => {
    const wrongJobs = jobIdsWithNumbers(db).filter((id) => staleMoves(db, id));
    const wrongBoxes = everyBox(db).filter(({ id }) => {
      const { place, surprises } = stalePlace(db, id);
      return place || surprises.length > 0;
    });
    return [
      ...wrongBoxes.map(({ id, number }) => ({ label: number, link: `/inventory/boxes/${id}` })),
      ...jobSubjects(wrongJobs.map((id) => ({ id }))),
    ];
  })();
}

export const placesCheck = damageCheck({
  id: 'boxPlaces',
  link: '/inventory/boxes',
  symptoms: /\bbox|container|contenedor/,
  find: findWrongPlaces,
  repair({ db }) {
    storeMoves(db, jobIdsWithNumbers(db));
    for (const { id } of everyBox(db)) storePlace(db, id);
  },
});
