-- The rules of the books. A use case refuses with a clear error first: these stop what a fault would let through.
CREATE TRIGGER book_entries_insert BEFORE INSERT ON book_entries BEGIN
  SELECT raise(ABORT, 'An entry cannot be dated on or before the lock date')
  WHERE new.date <= (SELECT value ->> '$.invoicing.lockedThrough' FROM stored_values WHERE key = 'settings');

  SELECT raise(ABORT, 'Invoice numbers go in order, with no gap')
  FROM (SELECT max(coalesce((SELECT max(sequence) FROM book_entries WHERE kind = 'invoice'), 0),
                   coalesce((SELECT max(last) FROM number_gaps), 0)) AS last)
  WHERE new.kind = 'invoice' AND new.import_id IS NULL
    AND (new.number IS NOT cast(new.sequence AS text) OR new.sequence IS NULL OR (last > 0 AND new.sequence <> last + 1));

  SELECT raise(ABORT, 'An invoice has this number already') FROM book_entries
  WHERE new.kind = 'invoice' AND number = new.number AND +kind = 'invoice' AND (import_id IS NULL OR new.import_id IS NULL);

  SELECT raise(ABORT, 'Credit note numbers go in order, with no gap')
  WHERE new.kind IN ('credit', 'write-off', 'rebate') AND new.import_id IS NULL AND new.sequence IS NOT
    1 + (SELECT coalesce(max(sequence), 0) FROM book_entries WHERE kind IN ('credit', 'write-off', 'rebate'));

  SELECT raise(ABORT, 'A correction follows an entry of the same customer') FROM book_entries
  WHERE id = new.corrects_id AND (customer_id <> new.customer_id OR date > new.date);

  SELECT raise(ABORT, 'A collection is one payment') FROM book_entries AS payment
  WHERE payment.collection_id = new.collection_id
    AND NOT EXISTS (SELECT 1 FROM book_entries WHERE corrects_id = payment.id);
END;
--> statement-breakpoint
CREATE TRIGGER book_entries_update BEFORE UPDATE OF
  id, kind, date, true_date, due_date, cents, tax_cents, item_count, number, sequence, method, reference, note, cause,
  corrects_id, job_id, collection_id, bill_run_id, import_id, letterhead_id, created_at, created_by_id, bill_to
ON book_entries BEGIN
  SELECT raise(ABORT, 'An entry never changes');
END;
--> statement-breakpoint
CREATE TRIGGER book_entries_owner BEFORE UPDATE OF customer_id ON book_entries
WHEN new.customer_id IS NOT (SELECT merged_into_id FROM customers WHERE id = old.customer_id) BEGIN
  SELECT raise(ABORT, 'Only a merge changes the owner of an entry');
END;
--> statement-breakpoint
CREATE TRIGGER book_entries_delete BEFORE DELETE ON book_entries
WHEN old.import_id IS NULL
  OR old.date <= (SELECT value ->> '$.invoicing.lockedThrough' FROM stored_values WHERE key = 'settings') BEGIN
  SELECT raise(ABORT, 'An entry is removed only with its import, from a period that is open');
END;
--> statement-breakpoint
CREATE TRIGGER book_items_insert BEFORE INSERT ON book_items
WHEN new.entry_id IS NOT NULL AND NOT EXISTS (
  SELECT 1 FROM book_entries WHERE id = new.entry_id AND customer_id = new.customer_id AND new.position < item_count
) BEGIN
  SELECT raise(ABORT, 'An entry takes only the items that it was issued with');
END;
--> statement-breakpoint
CREATE TRIGGER book_items_issue BEFORE UPDATE OF entry_id, position, facts, is_waiting ON book_items
WHEN old.entry_id IS NOT NULL OR (new.entry_id IS NOT NULL AND NOT EXISTS (
  SELECT 1 FROM book_entries WHERE id = new.entry_id AND customer_id = new.customer_id AND new.position < item_count
)) BEGIN
  SELECT raise(ABORT, 'An entry takes only the items that it was issued with');
END;
--> statement-breakpoint
CREATE TRIGGER book_items_update BEFORE UPDATE OF
  id, kind, credits_item_id, job_id, rent_id, box_id, day, from_day, until_day, cents, tax_cents, exempt_cents, taxes, lines
ON book_items BEGIN
  SELECT raise(ABORT, 'An item never changes');
END;
--> statement-breakpoint
CREATE TRIGGER book_items_credit BEFORE UPDATE OF credited_by_id ON book_items
WHEN old.credited_by_id IS NOT NULL OR old.entry_id IS NULL BEGIN
  SELECT raise(ABORT, 'An item is credited once, after it is issued');
END;
--> statement-breakpoint
CREATE TRIGGER book_items_delete BEFORE DELETE ON book_items WHEN old.entry_id IS NOT NULL BEGIN
  SELECT raise(ABORT, 'An issued item is never removed');
END;
--> statement-breakpoint
CREATE TRIGGER allocations_insert BEFORE INSERT ON allocations
WHEN new.undone_on IS NOT NULL
  OR new.date <= (SELECT value ->> '$.invoicing.lockedThrough' FROM stored_values WHERE key = 'settings')
  OR NOT EXISTS (
    SELECT 1 FROM book_entries AS credit, book_entries AS debit
    WHERE credit.id = new.credit_id AND debit.id = new.debit_id AND credit.customer_id = debit.customer_id
      AND new.date >= max(credit.date, debit.date)
      AND -credit.cents >= new.cents + (
        SELECT total(cents) FROM allocations WHERE credit_id = credit.id AND (undone_on IS NULL OR undone_on > new.date))
      AND debit.cents >= new.cents + (
        SELECT total(cents) FROM allocations WHERE debit_id = debit.id AND (undone_on IS NULL OR undone_on > new.date))
  ) BEGIN
  SELECT raise(ABORT, 'An allocation joins a credit to a debt of the same customer, on an open day, and exceeds neither');
END;
--> statement-breakpoint
CREATE TRIGGER allocations_update BEFORE UPDATE OF id, credit_id, debit_id, cents, date ON allocations BEGIN
  SELECT raise(ABORT, 'An allocation never changes');
END;
--> statement-breakpoint
CREATE TRIGGER allocations_undo BEFORE UPDATE OF undone_on ON allocations
WHEN new.undone_on IS NULL OR new.undone_on > old.undone_on
  OR new.undone_on <= (SELECT value ->> '$.invoicing.lockedThrough' FROM stored_values WHERE key = 'settings') BEGIN
  SELECT raise(ABORT, 'An allocation is undone for good, on an open day');
END;
--> statement-breakpoint
CREATE TRIGGER allocations_delete BEFORE DELETE ON allocations BEGIN
  SELECT raise(ABORT, 'An allocation is never removed');
END;
--> statement-breakpoint
CREATE TRIGGER allocations_settle AFTER INSERT ON allocations BEGIN
  UPDATE book_entries SET settled_on = live.last_day
  FROM (SELECT sum(cents) AS cents, max(date) AS last_day FROM allocations
        WHERE credit_id = new.credit_id AND undone_on IS NULL) AS live
  WHERE id = new.credit_id AND book_entries.cents = -live.cents;

  UPDATE book_entries SET settled_on = live.last_day
  FROM (SELECT sum(cents) AS cents, max(date) AS last_day FROM allocations
        WHERE debit_id = new.debit_id AND undone_on IS NULL) AS live
  WHERE id = new.debit_id AND book_entries.cents = live.cents;
END;
--> statement-breakpoint
CREATE TRIGGER allocations_unsettle AFTER UPDATE OF undone_on ON allocations WHEN old.undone_on IS NULL BEGIN
  UPDATE book_entries SET settled_on = '9999-12-31' WHERE id IN (new.credit_id, new.debit_id);
END;
--> statement-breakpoint
CREATE TRIGGER earmarks_update BEFORE UPDATE ON earmarks BEGIN
  SELECT raise(ABORT, 'An earmark never changes');
END;
--> statement-breakpoint
CREATE TRIGGER letterheads_update BEFORE UPDATE ON letterheads BEGIN
  SELECT raise(ABORT, 'A letterhead never changes');
END;
--> statement-breakpoint
-- Search finds a number whatever its case, # or leading zeros. The table definitions cannot state these two.
CREATE INDEX book_entries_number_key ON book_entries (upper(ltrim(number, '#0 '))) WHERE number IS NOT NULL;
--> statement-breakpoint
CREATE INDEX book_entries_reference_key ON book_entries (upper(ltrim(reference, '#0 '))) WHERE reference IS NOT NULL;
