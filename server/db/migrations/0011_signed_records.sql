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
