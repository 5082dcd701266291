CREATE TABLE `allocations` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`credit_id` integer NOT NULL,
	`debit_id` integer NOT NULL,
	`cents` integer NOT NULL,
	`date` text NOT NULL,
	`undone_on` text,
	FOREIGN KEY (`credit_id`) REFERENCES `book_entries`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`debit_id`) REFERENCES `book_entries`(`id`) ON UPDATE no action ON DELETE no action,
	CONSTRAINT "allocations_amount" CHECK("allocations"."cents" > 0)
);
--> statement-breakpoint
CREATE INDEX `allocations_credit` ON `allocations` (`credit_id`);
--> statement-breakpoint
CREATE INDEX `allocations_debit` ON `allocations` (`debit_id`);
--> statement-breakpoint
CREATE TABLE `bill_runs` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`through` text NOT NULL,
	`date` text NOT NULL,
	`created_at` text NOT NULL,
	`created_by_id` integer,
	`finished_at` text,
	FOREIGN KEY (`created_by_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `book_entries` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`kind` text NOT NULL,
	`customer_id` integer NOT NULL,
	`date` text NOT NULL,
	`true_date` text,
	`due_date` text,
	`cents` integer NOT NULL,
	`tax_cents` integer DEFAULT 0 NOT NULL,
	`item_count` integer DEFAULT 0 NOT NULL,
	`number` text,
	`sequence` integer,
	`method` text,
	`reference` text,
	`note` text,
	`cause` text,
	`corrects_id` integer,
	`job_id` integer,
	`collection_id` integer,
	`bill_run_id` integer,
	`import_id` integer,
	`letterhead_id` integer,
	`created_at` text NOT NULL,
	`created_by_id` integer,
	`settled_on` text DEFAULT '9999-12-31' NOT NULL,
	`bill_to` text,
	FOREIGN KEY (`customer_id`) REFERENCES `customers`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`corrects_id`) REFERENCES `book_entries`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`job_id`) REFERENCES `jobs`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`collection_id`) REFERENCES `collections`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`bill_run_id`) REFERENCES `bill_runs`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`import_id`) REFERENCES `imports`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`letterhead_id`) REFERENCES `letterheads`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`created_by_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action,
	CONSTRAINT "book_entries_kind" CHECK("book_entries"."kind" in ('invoice', 'credit', 'write-off', 'rebate', 'payment', 'refund', 'void', 'reversal')),
	CONSTRAINT "book_entries_sign" CHECK(case when "book_entries"."kind" = 'void' then 1 when "book_entries"."kind" = 'invoice' then "book_entries"."cents" >= 0
        when "book_entries"."kind" in ('refund', 'reversal') then "book_entries"."cents" > 0 else "book_entries"."cents" <= 0 end)
);
--> statement-breakpoint
CREATE INDEX `book_entries_customer` ON `book_entries` (`customer_id`,`date`);
--> statement-breakpoint
CREATE INDEX `book_entries_customer_open` ON `book_entries` (`customer_id`,`settled_on`);
--> statement-breakpoint
CREATE INDEX `book_entries_open` ON `book_entries` (`settled_on`,`date`);
--> statement-breakpoint
CREATE INDEX `book_entries_kind` ON `book_entries` (`kind`,`date`);
--> statement-breakpoint
CREATE INDEX `book_entries_number` ON `book_entries` (`number`) WHERE number is not null;
--> statement-breakpoint
CREATE INDEX `book_entries_reference` ON `book_entries` (`reference`) WHERE reference is not null;
--> statement-breakpoint
CREATE INDEX `book_entries_corrects` ON `book_entries` (`corrects_id`) WHERE corrects_id is not null;
--> statement-breakpoint
CREATE INDEX `book_entries_job` ON `book_entries` (`job_id`) WHERE job_id is not null;
--> statement-breakpoint
CREATE INDEX `book_entries_collection` ON `book_entries` (`collection_id`) WHERE collection_id is not null;
--> statement-breakpoint
CREATE INDEX `book_entries_bill_run` ON `book_entries` (`bill_run_id`) WHERE bill_run_id is not null;
--> statement-breakpoint
CREATE INDEX `book_entries_import` ON `book_entries` (`import_id`) WHERE import_id is not null;
--> statement-breakpoint
CREATE UNIQUE INDEX `book_entries_invoice_sequence` ON `book_entries` (`kind`,`sequence`) WHERE kind = 'invoice';
--> statement-breakpoint
CREATE UNIQUE INDEX `book_entries_credit_sequence` ON `book_entries` (`sequence`) WHERE kind in ('credit', 'write-off', 'rebate');
--> statement-breakpoint
CREATE UNIQUE INDEX `book_entries_cancels` ON `book_entries` (`corrects_id`) WHERE kind in ('void', 'reversal');
--> statement-breakpoint
CREATE TABLE `book_items` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`kind` text NOT NULL,
	`customer_id` integer NOT NULL,
	`is_waiting` integer DEFAULT false NOT NULL,
	`entry_id` integer,
	`position` integer,
	`credited_by_id` integer,
	`credits_item_id` integer,
	`site_id` integer,
	`job_id` integer,
	`rent_id` integer,
	`box_id` integer,
	`day` text NOT NULL,
	`from_day` text,
	`until_day` text,
	`cents` integer NOT NULL,
	`tax_cents` integer NOT NULL,
	`exempt_cents` integer NOT NULL,
	`taxes` text NOT NULL,
	`lines` text NOT NULL,
	`facts` text,
	FOREIGN KEY (`customer_id`) REFERENCES `customers`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`entry_id`) REFERENCES `book_entries`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`credited_by_id`) REFERENCES `book_entries`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`site_id`) REFERENCES `sites`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`job_id`) REFERENCES `jobs`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`rent_id`) REFERENCES `rents`(`id`) ON UPDATE no action ON DELETE no action,
	CONSTRAINT "book_items_kind" CHECK("book_items"."kind" in ('job', 'adjustment', 'rent', 'extra-days', 'other')),
	CONSTRAINT "book_items_place" CHECK(iif("book_items"."entry_id" is null, "book_items"."is_waiting" or "book_items"."cents" = 0, not "book_items"."is_waiting" and "book_items"."position" >= 0))
);
--> statement-breakpoint
CREATE UNIQUE INDEX `book_items_entry` ON `book_items` (`entry_id`,`position`) WHERE entry_id is not null;
--> statement-breakpoint
CREATE UNIQUE INDEX `book_items_owed_job` ON `book_items` (`job_id`) WHERE book_items.kind = 'job' and book_items.credited_by_id is null and book_items.credits_item_id is null;
--> statement-breakpoint
CREATE UNIQUE INDEX `book_items_credits` ON `book_items` (`credits_item_id`) WHERE credits_item_id is not null;
--> statement-breakpoint
CREATE INDEX `book_items_credited` ON `book_items` (`credited_by_id`) WHERE credited_by_id is not null;
--> statement-breakpoint
CREATE INDEX `book_items_waiting` ON `book_items` (`customer_id`,`day`) WHERE book_items.is_waiting;
--> statement-breakpoint
CREATE INDEX `book_items_beside_jobs` ON `book_items` (`day`) WHERE kind in ('rent', 'extra-days', 'other');
--> statement-breakpoint
CREATE INDEX `book_items_customer` ON `book_items` (`customer_id`);
--> statement-breakpoint
CREATE INDEX `book_items_site` ON `book_items` (`site_id`);
--> statement-breakpoint
CREATE INDEX `book_items_job` ON `book_items` (`job_id`);
--> statement-breakpoint
CREATE INDEX `book_items_rent` ON `book_items` (`rent_id`,`from_day`) WHERE rent_id is not null;
--> statement-breakpoint
CREATE INDEX `book_items_box` ON `book_items` (`box_id`) WHERE box_id is not null;
--> statement-breakpoint
CREATE TABLE `earmarks` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`payment_id` integer NOT NULL,
	`job_id` integer,
	`date` text NOT NULL,
	FOREIGN KEY (`payment_id`) REFERENCES `book_entries`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`job_id`) REFERENCES `jobs`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `earmarks_payment` ON `earmarks` (`payment_id`);
--> statement-breakpoint
CREATE INDEX `earmarks_job` ON `earmarks` (`job_id`);
--> statement-breakpoint
CREATE TABLE `letterheads` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`company` text NOT NULL,
	`logo_hash` text,
	FOREIGN KEY (`logo_hash`) REFERENCES `files`(`hash`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `number_gaps` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`first` integer NOT NULL,
	`last` integer NOT NULL,
	`cause` text NOT NULL,
	`note` text,
	`created_at` text NOT NULL,
	`created_by_id` integer,
	FOREIGN KEY (`created_by_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `call_notes` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`customer_id` integer NOT NULL,
	`note` text,
	`promised_date` text,
	`created_at` text NOT NULL,
	`created_by_id` integer,
	FOREIGN KEY (`customer_id`) REFERENCES `customers`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`created_by_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `call_notes_customer` ON `call_notes` (`customer_id`);
--> statement-breakpoint
CREATE TABLE `days_left_off` (
	`job_id` integer PRIMARY KEY NOT NULL,
	`rented` text NOT NULL,
	`billed` text NOT NULL,
	FOREIGN KEY (`job_id`) REFERENCES `jobs`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `rents` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`site_id` integer NOT NULL,
	`size` text NOT NULL,
	`size_key` text NOT NULL,
	`cents` integer NOT NULL,
	`period` text NOT NULL,
	`timing` text NOT NULL,
	`from_day` text NOT NULL,
	`until_day` text,
	`created_at` text NOT NULL,
	`deleted_at` text,
	FOREIGN KEY (`site_id`) REFERENCES `sites`(`id`) ON UPDATE no action ON DELETE no action,
	CONSTRAINT "rents_amount" CHECK(coalesce("rents"."cents", 0) >= 0),
	CONSTRAINT "rents_period" CHECK("rents"."period" in ('month', '28-days')),
	CONSTRAINT "rents_timing" CHECK("rents"."timing" in ('arrears', 'advance')),
	CONSTRAINT "rents_days" CHECK("rents"."until_day" is null or "rents"."until_day" >= "rents"."from_day")
);
--> statement-breakpoint
CREATE INDEX `rents_site` ON `rents` (`site_id`);
--> statement-breakpoint
-- In place: rebuilding the table would copy every job.
ALTER TABLE `jobs` DROP CONSTRAINT "jobs_billing_method";
--> statement-breakpoint
ALTER TABLE `jobs` ADD CONSTRAINT "jobs_billing_method" CHECK("billing_method" in ('invoice', 'credit-card', 'rematter', 'scrapright', 'paid', 'no-charge', 'account'));
--> statement-breakpoint
ALTER TABLE `imports` DROP CONSTRAINT "imports_kind";
--> statement-breakpoint
ALTER TABLE `imports` ADD CONSTRAINT "imports_kind" CHECK("kind" in ('customers', 'jobs', 'invoices'));
