-- Collections: the amount that each job shows. It is with the driver who reported it, else with the job's driver.
-- An amount that came with imported history was never with a driver.
INSERT INTO `collections` (`job_id`, `driver_id`, `cents`, `method`, `collected_at`, `received_at`, `is_on_job`)
SELECT jobs.id, coalesce(reporter.driver_id, jobs.assigned_driver_id), jobs.collected_cents, jobs.payment_method,
	coalesce(jobs.completed_at, last.occurred_at, jobs.updated_at), coalesce(last.received_at, jobs.updated_at), 1
FROM jobs
LEFT JOIN events last ON last.id = (
	SELECT max(id) FROM events
	WHERE entity = 'job' AND entity_id = jobs.id AND `before` IS NOT NULL AND `after` ->> 'collectedCents' IS NOT NULL)
LEFT JOIN job_assignments reporter ON reporter.job_id = jobs.id AND reporter.driver_id = last.actor_id
WHERE jobs.collected_cents IS NOT NULL AND (jobs.import_id IS NULL OR last.id IS NOT NULL)
ORDER BY jobs.id;
--> statement-breakpoint
-- Amounts that another driver's report wrote over.
INSERT INTO `collections` (`job_id`, `driver_id`, `cents`, `method`, `collected_at`, `received_at`)
SELECT jobs.id, driver_id, cents, jobs.payment_method, occurred_at, received_at
FROM (
	SELECT max(events.id), job_id, driver_id, `after` ->> 'collectedCents' AS cents, occurred_at, received_at
	FROM events JOIN job_assignments ON job_id = entity_id AND driver_id = actor_id
	WHERE entity = 'job' AND `after` ->> 'collectedCents' IS NOT NULL
	GROUP BY job_id, driver_id
) reported
JOIN jobs ON jobs.id = reported.job_id
WHERE jobs.collected_cents IS NOT NULL
	AND NOT EXISTS (SELECT 1 FROM collections WHERE job_id = reported.job_id AND driver_id = reported.driver_id);
--> statement-breakpoint
-- Amounts in late work, once each. Accepted ones are mostly there by now, perhaps as the office corrected them.
INSERT INTO `collections` (`job_id`, `conflict_id`, `driver_id`, `cents`, `method`, `collected_at`, `received_at`)
SELECT conflicts.job_id, min(conflicts.id), conflicts.driver_id, work ->> 'collectedCents', jobs.payment_method,
	work ->> 'at', received_at
FROM conflict_actions
JOIN conflicts ON conflicts.id = conflict_id
LEFT JOIN jobs ON jobs.id = conflicts.job_id
WHERE work ->> 'collectedCents' IS NOT NULL AND NOT EXISTS (
	SELECT 1 FROM collections known
	WHERE known.job_id = conflicts.job_id AND known.driver_id = conflicts.driver_id
		AND (conflicts.status = 'accepted' OR known.cents = work ->> 'collectedCents'))
GROUP BY conflicts.job_uuid, conflicts.driver_id, work ->> 'collectedCents';
