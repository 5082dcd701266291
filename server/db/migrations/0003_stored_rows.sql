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
--> statement-breakpoint
-- Names and addresses are now found by more spellings. The server brings its indexes up to date when it next starts.
INSERT INTO stored_values (key, value) SELECT 'needsRespelling', 'true' WHERE EXISTS (SELECT 1 FROM customers) OR EXISTS (SELECT 1 FROM jobs);
--> statement-breakpoint
-- Only these jobs and series can hold a copy of a site's notes. In later ones, the same words were typed.
INSERT INTO stored_values (key, value) SELECT 'lastWithCopiedNotes', json_object(
  'jobId', (SELECT coalesce(max(id), 0) FROM jobs), 'seriesId', (SELECT coalesce(max(id), 0) FROM series));
--> statement-breakpoint
-- Exported invoices that have been billed again since, as QuickBooks got them. A column's value at the export is
-- what its first change after the export replaced. No job changes here.
INSERT INTO invoices_as_exported (invoice_number, job_id, customer_id, billed_cents, tax_cents, exported_at)
WITH exported AS MATERIALIZED (
  SELECT id, customer_id, invoice_number, billed_cents, tax_cents, exported_at,
    (SELECT coalesce(max(id), 0) FROM events WHERE entity = 'job' AND entity_id = jobs.id AND kind = 'exported') AS event_id
  FROM jobs WHERE exported_at IS NOT NULL
), as_exported AS MATERIALIZED (
  SELECT id, customer_id, exported_at,
    coalesce((SELECT before ->> 'invoiceNumber' FROM events WHERE entity = 'job' AND entity_id = exported.id
      AND id > event_id AND before ->> 'invoiceNumber' IS NOT NULL ORDER BY id LIMIT 1), invoice_number) AS invoice_number,
    coalesce((SELECT before ->> 'billedCents' FROM events WHERE entity = 'job' AND entity_id = exported.id
      AND id > event_id AND before ->> 'billedCents' IS NOT NULL ORDER BY id LIMIT 1), billed_cents, 0) AS billed_cents,
    coalesce((SELECT before ->> 'taxCents' FROM events WHERE entity = 'job' AND entity_id = exported.id
      AND id > event_id AND before ->> 'taxCents' IS NOT NULL ORDER BY id LIMIT 1), tax_cents, 0) AS tax_cents
  FROM exported
), as_billed AS MATERIALIZED (
  SELECT invoice_number, id, coalesce(billed_cents, 0), coalesce(tax_cents, 0)
  FROM jobs WHERE invoice_number IS NOT NULL AND reconciled_at IS NOT NULL
)
SELECT invoice_number, id, customer_id, billed_cents, tax_cents, exported_at FROM as_exported
WHERE invoice_number IN (
  SELECT invoice_number FROM (SELECT invoice_number, id, billed_cents, tax_cents FROM as_exported EXCEPT SELECT * FROM as_billed)
  UNION
  SELECT invoice_number FROM (SELECT * FROM as_billed EXCEPT SELECT invoice_number, id, billed_cents, tax_cents FROM as_exported)
);
--> statement-breakpoint
-- drizzle-kit cannot write an index whose expression has commas. `same-ticket.ts` repeats this one.
CREATE INDEX jobs_scale_ticket ON jobs (ltrim(upper(replace(replace(scale_ticket_number, ' ', ''), '-', '')), '#0'))
WHERE scale_ticket_number IS NOT NULL;
--> statement-breakpoint
-- A stop frees the dates of the visits that it cancels, so that an extension books them again.
UPDATE jobs SET series_date = NULL
WHERE series_id IS NOT NULL AND status = 'cancelled' AND outcome IS NULL AND cancelled_at IN (
  SELECT json_extract(events.after, '$.stoppedAt') FROM events
  WHERE events.entity = 'series' AND events.entity_id = jobs.series_id
);
--> statement-breakpoint
-- 1.0.0 went on in a new series at each move. The timeline of the job that was moved names both.
CREATE TEMP TABLE series_parts AS
WITH RECURSIVE
  splits(earlier_id, later_id) AS MATERIALIZED (
    SELECT json_extract(events.before, '$.seriesId'), json_extract(events.after, '$.seriesId')
    FROM jobs CROSS JOIN events ON events.entity = 'job' AND events.entity_id = jobs.id
    WHERE jobs.series_id IS NOT NULL AND events.kind = 'series-started'
      AND json_extract(events.before, '$.seriesId') IS NOT NULL
  ),
  families(id, first_id) AS (
    SELECT id, id FROM series WHERE id NOT IN (SELECT later_id FROM splits)
    UNION SELECT later_id, first_id FROM splits JOIN families ON families.id = earlier_id
  )
SELECT series.id, end_date,
  first_value(series.id) OVER (PARTITION BY first_id ORDER BY end_date IS NULL DESC, end_date DESC, series.id DESC) AS whole_id,
  stopped_at IS NOT NULL OR end_date < date(made_through, '+' || CASE frequency
    WHEN 'weekly' THEN 7 WHEN 'biweekly' THEN 14 WHEN 'twice-weekly' THEN 3 WHEN 'monthly' THEN 30 WHEN 'quarterly' THEN 90
    ELSE custom_days END || ' days') AS is_finished
FROM families JOIN series ON series.id = families.id;
--> statement-breakpoint
-- The part that ends last takes the others' visits. One that still books visits of its own stays apart, and loses none.
DELETE FROM series_parts WHERE id = whole_id OR is_finished IS NOT 1;
--> statement-breakpoint
UPDATE jobs SET series_date = NULL
WHERE series_id IN (SELECT id FROM series_parts) AND EXISTS (
  SELECT 1 FROM series_parts JOIN series AS whole ON whole.id = whole_id
  WHERE series_parts.id = jobs.series_id AND (jobs.series_date > series_parts.end_date OR jobs.series_date >= whole.start_date)
);
--> statement-breakpoint
UPDATE OR IGNORE jobs SET series_id = (SELECT whole_id FROM series_parts WHERE id = jobs.series_id)
WHERE series_id IN (SELECT id FROM series_parts);
--> statement-breakpoint
-- Those that are left share their date with a visit of another part.
UPDATE jobs SET series_date = NULL, series_id = (SELECT whole_id FROM series_parts WHERE id = jobs.series_id)
WHERE series_id IN (SELECT id FROM series_parts);
--> statement-breakpoint
UPDATE series SET stopped_at = coalesce(stopped_at, strftime('%Y-%m-%dT%H:%M:%fZ', 'now'))
WHERE id IN (SELECT id FROM series_parts);
--> statement-breakpoint
DROP TABLE series_parts;
--> statement-breakpoint
UPDATE series SET template = json_set(template, '$.destinationSiteId', (
  SELECT destination_site_id FROM jobs
  WHERE jobs.series_id = series.id AND jobs.customer_id = series.customer_id AND destination_site_id IS NOT NULL
  ORDER BY drop_off_address = json_extract(series.template, '$.dropOffAddress') DESC, jobs.id DESC
))
WHERE json_extract(template, '$.type') = 'relocate';
--> statement-breakpoint
-- A second place that is already in use has its folder, so where that is missing the disk is unplugged.
INSERT INTO `stored_values` (`key`, `value`)
SELECT 'secondPlace', json_object('folder', `value` ->> '$.backup.folder')
FROM `stored_values` WHERE `key` = 'settings' AND `value` ->> '$.backup.folder' IS NOT NULL;
