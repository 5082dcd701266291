import { and, eq, gte, sql } from 'drizzle-orm';
import type { Context } from '#server/context.ts';
import { prepared } from '#server/db/connection.ts';
import { jobs } from '#server/db/schema/jobs.ts';
import { selectJobs } from '#server/db/select-jobs.ts';
import { hasMaterials } from '#server/features/records/materials/index.ts';
import { hauledMaterialId, saveJob } from '#server/features/work/jobs/index.ts';

// The pluses keep SQLite on the index of the customer's completed jobs.
const selectChangedLoads = prepared((db) =>
  selectJobs(db)
    .where(
      and(
        eq(jobs.customerId, sql.placeholder('customerId')),
        gte(jobs.completedAt, sql.placeholder('since')),
        sql`jobs.deleted_at is null and +jobs.type not in ('drop-off', 'inspection')
          and jobs.dump_cost_status is not 'approved' and (jobs.import_id is null or jobs.completed_at > jobs.created_at)
          and ${hauledMaterialId} is not job_facts.dump_material_id`,
      ),
    )
    .prepare(),
);

/** A load's material also changes with no edit of its own: its box's delivery is corrected, or it took another box. */
export function followLoadMaterials(context: Context, customerId: number, since: string) {
  if (!hasMaterials(context.db)) return;
  // Any save looks the rate up again.
  for (const job of selectChangedLoads(context.db).all({ customerId, since })) saveJob(context, job, {});
}
