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
