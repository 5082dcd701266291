CREATE TRIGGER cash_moves_insert BEFORE INSERT ON cash_moves
WHEN new.date <= (SELECT value ->> '$.invoicing.lockedThrough' FROM stored_values WHERE key = 'settings') BEGIN
  SELECT raise(ABORT, 'A move of cash cannot be dated on or before the lock date');
END;
--> statement-breakpoint
CREATE TRIGGER cash_moves_update BEFORE UPDATE ON cash_moves BEGIN
  SELECT raise(ABORT, 'A move of cash never changes');
END;
--> statement-breakpoint
CREATE TRIGGER cash_moves_delete BEFORE DELETE ON cash_moves BEGIN
  SELECT raise(ABORT, 'A move of cash is never removed');
END;
--> statement-breakpoint
CREATE TRIGGER cash_ups_update BEFORE UPDATE OF id, driver_id, date, true_date, cash_cents, checks ON cash_ups BEGIN
  SELECT raise(ABORT, 'A count never changes');
END;
--> statement-breakpoint
CREATE TRIGGER cash_ups_deposit BEFORE UPDATE OF deposit_id ON cash_ups
WHEN old.deposit_id IS NOT NULL AND new.deposit_id IS NOT NULL BEGIN
  SELECT raise(ABORT, 'Nothing is in two deposits');
END;
--> statement-breakpoint
CREATE TRIGGER deposits_update BEFORE UPDATE OF id, kind, date, true_date, lines, fee_cents ON deposits BEGIN
  SELECT raise(ABORT, 'The list of a deposit never changes');
END;
--> statement-breakpoint
CREATE TRIGGER deposit_entries_insert BEFORE INSERT ON deposit_entries
WHEN abs(new.cents + (SELECT total(cents) FROM deposit_entries WHERE entry_id = new.entry_id))
  > (SELECT abs(cents) FROM book_entries WHERE id = new.entry_id) BEGIN
  SELECT raise(ABORT, 'Nothing is in two deposits');
END;
--> statement-breakpoint
-- Drivers' pay: periods follow each other, and a closed one never changes.
CREATE TRIGGER pay_periods_insert BEFORE INSERT ON pay_periods
WHEN new.from_day <> (SELECT date(max(to_day), '+1 day') FROM pay_periods) BEGIN
  SELECT raise(ABORT, 'A pay period starts the day after the last');
END;
--> statement-breakpoint
CREATE TRIGGER pay_periods_update BEFORE UPDATE ON pay_periods BEGIN
  SELECT raise(ABORT, 'A closed pay period never changes');
END;
--> statement-breakpoint
CREATE TRIGGER pay_periods_delete BEFORE DELETE ON pay_periods BEGIN
  SELECT raise(ABORT, 'A closed pay period never changes');
END;
--> statement-breakpoint
CREATE TRIGGER pay_lines_insert BEFORE INSERT ON pay_lines
WHEN new.position NOT BETWEEN 1 AND (SELECT line_count FROM pay_periods WHERE id = new.period_id) BEGIN
  SELECT raise(ABORT, 'A closed pay period never changes');
END;
--> statement-breakpoint
CREATE TRIGGER pay_lines_update BEFORE UPDATE ON pay_lines BEGIN
  SELECT raise(ABORT, 'A closed pay period never changes');
END;
--> statement-breakpoint
CREATE TRIGGER pay_lines_delete BEFORE DELETE ON pay_lines BEGIN
  SELECT raise(ABORT, 'A closed pay period never changes');
END;
--> statement-breakpoint
CREATE TRIGGER pay_adjustments_update BEFORE UPDATE ON pay_adjustments WHEN old.period_id IS NOT NULL BEGIN
  SELECT raise(ABORT, 'A closed pay period never changes');
END;
--> statement-breakpoint
CREATE TRIGGER pay_adjustments_delete BEFORE DELETE ON pay_adjustments WHEN old.period_id IS NOT NULL BEGIN
  SELECT raise(ABORT, 'A closed pay period never changes');
END;
