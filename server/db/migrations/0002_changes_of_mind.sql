CREATE INDEX `customers_merged` ON `customers` (`merged_into_id`) WHERE merged_into_id is not null;--> statement-breakpoint
CREATE INDEX `jobs_follow_up` ON `jobs` (`follow_up_of_job_id`) WHERE follow_up_of_job_id is not null;--> statement-breakpoint
CREATE INDEX `jobs_awaiting_ticket` ON `jobs` (`assigned_driver_id`,`completed_at`) WHERE jobs.deleted_at is null and jobs.status = 'completed' and jobs.weight_lbs is null
  and jobs.reconciled_at is null and jobs.type not in ('drop-off', 'inspection', 'relocate')
  and (jobs.import_id is null or jobs.completed_at > jobs.created_at);