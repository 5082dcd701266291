-- Names and addresses are now found by more spellings. The server brings its indexes up to date when it next starts.
INSERT INTO stored_values (key, value) SELECT 'needsRespelling', 'true' WHERE EXISTS (SELECT 1 FROM customers) OR EXISTS (SELECT 1 FROM jobs);
--> statement-breakpoint
-- Only these jobs and series can hold a copy of a site's notes. In later ones, the same words were typed.
INSERT INTO stored_values (key, value) SELECT 'lastWithCopiedNotes', json_object(
  'jobId', (SELECT coalesce(max(id), 0) FROM jobs), 'seriesId', (SELECT coalesce(max(id), 0) FROM series));
