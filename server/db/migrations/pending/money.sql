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
