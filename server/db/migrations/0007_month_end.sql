CREATE TABLE `month_closings` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`kind` text NOT NULL,
	`lock_before` text,
	`lock_after` text NOT NULL,
	`reason` text,
	`left_open` text NOT NULL,
	`created_at` text NOT NULL,
	`created_by_id` integer,
	FOREIGN KEY (`created_by_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action,
	CONSTRAINT "month_closings_kind" CHECK("month_closings"."kind" in ('closed', 'reopened'))
);
--> statement-breakpoint
CREATE TABLE `cash_moves` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`kind` text NOT NULL,
	`date` text NOT NULL,
	`true_date` text,
	`cents` integer NOT NULL,
	`cash_up_id` integer,
	`deposit_id` integer,
	`entry_id` integer,
	FOREIGN KEY (`cash_up_id`) REFERENCES `cash_ups`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`deposit_id`) REFERENCES `deposits`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`entry_id`) REFERENCES `book_entries`(`id`) ON UPDATE no action ON DELETE no action,
	CONSTRAINT "cash_moves_kind" CHECK("cash_moves"."kind" in ('over-short', 'deposit', 'fee')),
	CONSTRAINT "cash_moves_subject" CHECK(iif("cash_moves"."kind" = 'over-short', "cash_moves"."cash_up_id", "cash_moves"."deposit_id") is not null)
);
--> statement-breakpoint
CREATE INDEX `cash_moves_date` ON `cash_moves` (`date`);--> statement-breakpoint
CREATE INDEX `cash_moves_cash_up` ON `cash_moves` (`cash_up_id`);--> statement-breakpoint
CREATE INDEX `cash_moves_deposit` ON `cash_moves` (`deposit_id`);--> statement-breakpoint
CREATE TABLE `cash_up_lines` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`cash_up_id` integer NOT NULL,
	`collection_id` integer,
	`job_id` integer,
	`expected_cents` integer,
	FOREIGN KEY (`cash_up_id`) REFERENCES `cash_ups`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`collection_id`) REFERENCES `collections`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`job_id`) REFERENCES `jobs`(`id`) ON UPDATE no action ON DELETE no action,
	CONSTRAINT "cash_up_lines_subject" CHECK(("cash_up_lines"."collection_id" is null) <> ("cash_up_lines"."job_id" is null))
);
--> statement-breakpoint
CREATE INDEX `cash_up_lines_cash_up` ON `cash_up_lines` (`cash_up_id`);--> statement-breakpoint
CREATE UNIQUE INDEX `cash_up_lines_collection` ON `cash_up_lines` (`collection_id`);--> statement-breakpoint
CREATE UNIQUE INDEX `cash_up_lines_job` ON `cash_up_lines` (`job_id`);--> statement-breakpoint
CREATE TABLE `cash_ups` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`driver_id` integer NOT NULL,
	`date` text NOT NULL,
	`true_date` text,
	`cash_cents` integer NOT NULL,
	`checks` text NOT NULL,
	`note` text,
	`in_books_cents` integer DEFAULT 0 NOT NULL,
	`deposit_id` integer,
	`created_at` text NOT NULL,
	`created_by_id` integer,
	`undone_at` text,
	FOREIGN KEY (`driver_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`deposit_id`) REFERENCES `deposits`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`created_by_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action,
	CONSTRAINT "cash_ups_cash" CHECK(coalesce("cash_ups"."cash_cents", 0) >= 0),
	CONSTRAINT "cash_ups_undone" CHECK("cash_ups"."undone_at" is null or "cash_ups"."deposit_id" is null)
);
--> statement-breakpoint
CREATE INDEX `cash_ups_date` ON `cash_ups` (`date`);--> statement-breakpoint
CREATE INDEX `cash_ups_driver` ON `cash_ups` (`driver_id`,`date`);--> statement-breakpoint
CREATE INDEX `cash_ups_deposit` ON `cash_ups` (`deposit_id`) WHERE deposit_id is not null;--> statement-breakpoint
CREATE INDEX `cash_ups_waiting` ON `cash_ups` (`date`) WHERE cash_ups.deposit_id is null and cash_ups.undone_at is null;--> statement-breakpoint
CREATE TABLE `deposit_entries` (
	`entry_id` integer NOT NULL,
	`deposit_id` integer NOT NULL,
	`cents` integer NOT NULL,
	`is_heir` integer DEFAULT false NOT NULL,
	PRIMARY KEY(`entry_id`, `deposit_id`),
	FOREIGN KEY (`entry_id`) REFERENCES `book_entries`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`deposit_id`) REFERENCES `deposits`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `deposit_entries_deposit` ON `deposit_entries` (`deposit_id`);--> statement-breakpoint
CREATE TABLE `deposits` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`kind` text NOT NULL,
	`date` text NOT NULL,
	`true_date` text,
	`lines` text NOT NULL,
	`fee_cents` integer NOT NULL,
	`note` text,
	`created_at` text NOT NULL,
	`created_by_id` integer,
	`undone_at` text,
	FOREIGN KEY (`created_by_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action,
	CONSTRAINT "deposits_kind" CHECK("deposits"."kind" in ('cash', 'credit-card', 'zelle', 'ach', 'other')),
	CONSTRAINT "deposits_fee" CHECK(coalesce("deposits"."fee_cents", 0) >= 0)
);
--> statement-breakpoint
CREATE INDEX `deposits_date` ON `deposits` (`date`);--> statement-breakpoint
CREATE TABLE `pay_adjustments` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`driver_id` integer NOT NULL,
	`day` text NOT NULL,
	`cents` integer NOT NULL,
	`reason` text NOT NULL,
	`period_id` integer,
	FOREIGN KEY (`driver_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`period_id`) REFERENCES `pay_periods`(`id`) ON UPDATE no action ON DELETE no action,
	CONSTRAINT "pay_adjustments_amount" CHECK("pay_adjustments"."cents" <> 0)
);
--> statement-breakpoint
CREATE INDEX `pay_adjustments_unpaid` ON `pay_adjustments` (`day`) WHERE pay_adjustments.period_id is null;--> statement-breakpoint
CREATE TABLE `pay_lines` (
	`period_id` integer NOT NULL,
	`position` integer NOT NULL,
	`driver_id` integer NOT NULL,
	`driver_name` text NOT NULL,
	`job_id` integer,
	`adjustment_id` integer,
	`day` text NOT NULL,
	`kind` text,
	`description` text NOT NULL,
	`rate` text,
	`haul_cents` integer,
	`problem` text,
	`cause` text,
	`earned_cents` integer NOT NULL,
	`cents` integer NOT NULL,
	PRIMARY KEY(`period_id`, `position`),
	FOREIGN KEY (`period_id`) REFERENCES `pay_periods`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`driver_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`job_id`) REFERENCES `jobs`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`adjustment_id`) REFERENCES `pay_adjustments`(`id`) ON UPDATE no action ON DELETE no action,
	CONSTRAINT "pay_lines_source" CHECK("pay_lines"."job_id" is null or "pay_lines"."adjustment_id" is null)
);
--> statement-breakpoint
CREATE INDEX `pay_lines_job` ON `pay_lines` (`job_id`);--> statement-breakpoint
CREATE INDEX `pay_lines_driver` ON `pay_lines` (`driver_id`);--> statement-breakpoint
CREATE UNIQUE INDEX `pay_lines_adjustment` ON `pay_lines` (`adjustment_id`) WHERE adjustment_id is not null;--> statement-breakpoint
CREATE TABLE `pay_periods` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`from_day` text NOT NULL,
	`to_day` text NOT NULL,
	`line_count` integer NOT NULL,
	`total_cents` integer NOT NULL,
	`closed_at` text NOT NULL,
	`closed_by_id` integer,
	FOREIGN KEY (`closed_by_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action,
	CONSTRAINT "pay_periods_days" CHECK("pay_periods"."to_day" >= "pay_periods"."from_day")
);
--> statement-breakpoint
CREATE UNIQUE INDEX `pay_periods_end` ON `pay_periods` (`to_day`);--> statement-breakpoint
CREATE TABLE `pay_rate_cards` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`driver_id` integer,
	`from_day` text NOT NULL,
	`rates` text NOT NULL,
	FOREIGN KEY (`driver_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `pay_rechecks` (
	`job_id` integer PRIMARY KEY NOT NULL,
	FOREIGN KEY (`job_id`) REFERENCES `jobs`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `payroll_ids` (
	`driver_id` integer PRIMARY KEY NOT NULL,
	`payroll_id` text NOT NULL,
	FOREIGN KEY (`driver_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `landfill_decisions` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`statement_id` integer NOT NULL,
	`ticket_id` integer,
	`job_id` integer,
	`kind` text NOT NULL,
	`note` text,
	`undoing` text,
	`created_at` text NOT NULL,
	`created_by_id` integer,
	FOREIGN KEY (`statement_id`) REFERENCES `landfill_statements`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`ticket_id`) REFERENCES `landfill_tickets`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`job_id`) REFERENCES `jobs`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`created_by_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action,
	CONSTRAINT "landfill_decisions_kind" CHECK("landfill_decisions"."kind" in ('approved', 'taken', 'disputed', 'accepted', 'excused', 'linked')),
	CONSTRAINT "landfill_decisions_subject" CHECK(("landfill_decisions"."ticket_id" is null) <> ("landfill_decisions"."job_id" is null))
);
--> statement-breakpoint
CREATE INDEX `landfill_decisions_statement` ON `landfill_decisions` (`statement_id`);--> statement-breakpoint
CREATE INDEX `landfill_decisions_ticket` ON `landfill_decisions` (`ticket_id`);--> statement-breakpoint
CREATE UNIQUE INDEX `landfill_decisions_job` ON `landfill_decisions` (`job_id`);--> statement-breakpoint
CREATE TABLE `landfill_layouts` (
	`dump_site_id` integer PRIMARY KEY NOT NULL,
	`columns` text NOT NULL,
	`unit` text,
	FOREIGN KEY (`dump_site_id`) REFERENCES `dump_sites`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `landfill_links` (
	`job_id` integer PRIMARY KEY NOT NULL,
	`ticket_id` integer NOT NULL,
	FOREIGN KEY (`job_id`) REFERENCES `jobs`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`ticket_id`) REFERENCES `landfill_tickets`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `landfill_links_ticket` ON `landfill_links` (`ticket_id`);--> statement-breakpoint
CREATE TABLE `landfill_offers` (
	`job_id` integer PRIMARY KEY NOT NULL,
	`decision_id` integer NOT NULL,
	`weight_lbs` integer NOT NULL,
	`status` text NOT NULL,
	FOREIGN KEY (`job_id`) REFERENCES `jobs`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`decision_id`) REFERENCES `landfill_decisions`(`id`) ON UPDATE no action ON DELETE cascade,
	CONSTRAINT "landfill_offers_status" CHECK("landfill_offers"."status" in ('waiting', 'accepted', 'declined'))
);
--> statement-breakpoint
CREATE INDEX `landfill_offers_decision` ON `landfill_offers` (`decision_id`);--> statement-breakpoint
CREATE INDEX `landfill_offers_by_status` ON `landfill_offers` (`status`);--> statement-breakpoint
CREATE TABLE `landfill_statements` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`dump_site_id` integer NOT NULL,
	`from_day` text NOT NULL,
	`to_day` text NOT NULL,
	`file_name` text,
	`fingerprint` text NOT NULL,
	`ticket_count` integer NOT NULL,
	`cents` integer,
	`created_at` text NOT NULL,
	`created_by_id` integer,
	FOREIGN KEY (`dump_site_id`) REFERENCES `dump_sites`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`created_by_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `landfill_statements_once` ON `landfill_statements` (`dump_site_id`,`fingerprint`);--> statement-breakpoint
CREATE TABLE `landfill_tickets` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`statement_id` integer NOT NULL,
	`number` text,
	`key` text,
	`date` text,
	`weight_lbs` integer,
	`cents` integer,
	`link` text NOT NULL,
	`settled_as` text,
	FOREIGN KEY (`statement_id`) REFERENCES `landfill_statements`(`id`) ON UPDATE no action ON DELETE cascade,
	CONSTRAINT "landfill_tickets_link" CHECK("landfill_tickets"."link" in ('loose', 'linked', 'repeat')),
	CONSTRAINT "landfill_tickets_settled_as" CHECK("landfill_tickets"."settled_as" in ('approved', 'taken', 'disputed', 'accepted', 'excused'))
);
--> statement-breakpoint
CREATE INDEX `landfill_tickets_statement` ON `landfill_tickets` (`statement_id`);--> statement-breakpoint
CREATE INDEX `landfill_tickets_key` ON `landfill_tickets` (`key`);--> statement-breakpoint
CREATE INDEX `landfill_tickets_open` ON `landfill_tickets` (`id`) WHERE (landfill_tickets.link = 'loose'
  or (landfill_tickets.link = 'linked' and coalesce(landfill_tickets.settled_as, 'disputed') = 'disputed'));