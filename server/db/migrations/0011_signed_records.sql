CREATE TRIGGER inspection_reports_update BEFORE UPDATE ON inspection_reports BEGIN
  SELECT raise(ABORT, 'An inspection report never changes');
END;
--> statement-breakpoint
CREATE TRIGGER inspection_reports_delete BEFORE DELETE ON inspection_reports BEGIN
  SELECT raise(ABORT, 'An inspection report is never removed');
END;
--> statement-breakpoint
CREATE TRIGGER inspection_decisions_update BEFORE UPDATE ON inspection_decisions BEGIN
  SELECT raise(ABORT, 'A decision on an inspection report never changes');
END;
--> statement-breakpoint
CREATE TRIGGER inspection_decisions_delete BEFORE DELETE ON inspection_decisions BEGIN
  SELECT raise(ABORT, 'A decision on an inspection report is never removed');
END;
--> statement-breakpoint
CREATE TRIGGER inspection_reviews_update BEFORE UPDATE ON inspection_reviews BEGIN
  SELECT raise(ABORT, 'A review of an inspection report never changes');
END;
--> statement-breakpoint
CREATE TRIGGER inspection_reviews_delete BEFORE DELETE ON inspection_reviews BEGIN
  SELECT raise(ABORT, 'A review of an inspection report is never removed');
END;
--> statement-breakpoint
CREATE TRIGGER signatures_update BEFORE UPDATE OF
  id, job_id, job_uuid, address, signer_name, signature, terms, language, signed_at, received_at, gps_location,
  taken_by_id
ON signatures BEGIN
  SELECT raise(ABORT, 'A signature never changes');
END;
--> statement-breakpoint
CREATE TRIGGER signatures_move BEFORE UPDATE OF customer_id, site_id ON signatures BEGIN
  SELECT raise(ABORT, 'A signature moves only in a merge')
  WHERE (new.customer_id IS NOT old.customer_id
      AND NOT EXISTS (SELECT 1 FROM customers WHERE id = old.customer_id AND merged_into_id = new.customer_id))
    OR (new.site_id IS NOT old.site_id
      AND NOT EXISTS (SELECT 1 FROM sites WHERE id = old.site_id AND deleted_at IS NOT NULL
        AND coalesce(merged_into_id, new.site_id) = new.site_id));
END;
--> statement-breakpoint
CREATE TRIGGER signatures_delete BEFORE DELETE ON signatures BEGIN
  SELECT raise(ABORT, 'A signature is never deleted');
END;
