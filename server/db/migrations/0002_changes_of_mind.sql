CREATE TABLE `invoices_as_exported` (
	`invoice_number` text NOT NULL,
	`job_id` integer NOT NULL,
	`customer_id` integer,
	`billed_cents` integer NOT NULL,
	`tax_cents` integer NOT NULL,
	`exported_at` text NOT NULL,
	PRIMARY KEY(`invoice_number`, `job_id`),
	FOREIGN KEY (`job_id`) REFERENCES `jobs`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `invoices_as_exported_job` ON `invoices_as_exported` (`job_id`);--> statement-breakpoint
CREATE TABLE `quickbooks_exports` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`created_at` text NOT NULL,
	`created_by_id` integer,
	`format` text NOT NULL,
	`name` text NOT NULL,
	`invoice_numbers` text NOT NULL,
	`total_cents` integer NOT NULL,
	`files` text NOT NULL,
	FOREIGN KEY (`created_by_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `reopened_bills` (
	`job_id` integer PRIMARY KEY NOT NULL,
	`bill` text NOT NULL,
	FOREIGN KEY (`job_id`) REFERENCES `jobs`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `collections` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`job_id` integer,
	`conflict_id` integer,
	`driver_id` integer,
	`cents` integer NOT NULL,
	`method` text,
	`collected_at` text NOT NULL,
	`received_at` text NOT NULL,
	`is_on_job` integer DEFAULT false NOT NULL,
	`replaces_id` integer,
	`reversed_at` text,
	`reversed_by_id` integer,
	FOREIGN KEY (`job_id`) REFERENCES `jobs`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`conflict_id`) REFERENCES `conflicts`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`driver_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`reversed_by_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action,
	CONSTRAINT "collections_amount" CHECK(coalesce("collections"."cents", 0) >= 0)
);
--> statement-breakpoint
CREATE INDEX `collections_job` ON `collections` (`job_id`);--> statement-breakpoint
CREATE INDEX `collections_conflict` ON `collections` (`conflict_id`) WHERE conflict_id is not null;--> statement-breakpoint
CREATE UNIQUE INDEX `collections_replaces` ON `collections` (`replaces_id`) WHERE replaces_id is not null;--> statement-breakpoint
CREATE TABLE `set_aside_reports` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`job_id` integer NOT NULL,
	`author_id` integer,
	`report` text NOT NULL,
	`set_aside_at` text NOT NULL,
	FOREIGN KEY (`job_id`) REFERENCES `jobs`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`author_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `set_aside_reports_job` ON `set_aside_reports` (`job_id`);--> statement-breakpoint
CREATE TABLE `imported_rows` (
	`file` text NOT NULL,
	`place` text NOT NULL,
	`job_id` integer NOT NULL,
	PRIMARY KEY(`job_id`, `file`),
	FOREIGN KEY (`job_id`) REFERENCES `jobs`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `imported_rows_place` ON `imported_rows` (`file`,`place`);--> statement-breakpoint
CREATE TABLE `import_problem_files` (
	`import_id` integer PRIMARY KEY NOT NULL,
	`request_hash` text NOT NULL,
	`row_count` integer NOT NULL,
	`content` blob NOT NULL,
	FOREIGN KEY (`import_id`) REFERENCES `imports`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `series_gaps` (
	`series_id` integer PRIMARY KEY NOT NULL,
	`last_date` text NOT NULL,
	FOREIGN KEY (`series_id`) REFERENCES `series`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
PRAGMA foreign_keys=OFF;--> statement-breakpoint
CREATE TABLE `__new_series` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`customer_id` integer,
	`frequency` text NOT NULL,
	`custom_days` integer,
	`start_date` text NOT NULL,
	`end_date` text,
	`made_through` text NOT NULL,
	`template` text NOT NULL,
	`missed_dates` text,
	`stopped_at` text,
	FOREIGN KEY (`customer_id`) REFERENCES `customers`(`id`) ON UPDATE no action ON DELETE no action,
	CONSTRAINT "series_frequency" CHECK("__new_series"."frequency" in ('weekly', 'biweekly', 'twice-weekly', 'monthly', 'monthly-date', 'monthly-weekday', 'quarterly', 'custom'))
);
--> statement-breakpoint
INSERT INTO `__new_series`("id", "customer_id", "frequency", "custom_days", "start_date", "end_date", "made_through", "template", "missed_dates", "stopped_at") SELECT "id", "customer_id", "frequency", "custom_days", "start_date", "end_date", "made_through", "template", "missed_dates", "stopped_at" FROM `series`;--> statement-breakpoint
DROP TABLE `series`;--> statement-breakpoint
ALTER TABLE `__new_series` RENAME TO `series`;--> statement-breakpoint
PRAGMA foreign_keys=ON;--> statement-breakpoint
ALTER TABLE `sites` ADD `merged_into_id` integer;--> statement-breakpoint
CREATE INDEX `sites_merged` ON `sites` (`merged_into_id`) WHERE merged_into_id is not null;--> statement-breakpoint
CREATE INDEX `conflicts_job` ON `conflicts` (`job_id`);--> statement-breakpoint
CREATE INDEX `conflicts_driver` ON `conflicts` (`driver_id`);--> statement-breakpoint
CREATE INDEX `customers_merged` ON `customers` (`merged_into_id`) WHERE merged_into_id is not null;--> statement-breakpoint
CREATE INDEX `jobs_follow_up` ON `jobs` (`follow_up_of_job_id`) WHERE follow_up_of_job_id is not null;--> statement-breakpoint
CREATE INDEX `jobs_awaiting_ticket` ON `jobs` (`assigned_driver_id`,`completed_at`) WHERE jobs.deleted_at is null and jobs.status = 'completed' and jobs.weight_lbs is null
  and jobs.reconciled_at is null and jobs.type not in ('drop-off', 'inspection', 'relocate')
  and (jobs.import_id is null or jobs.completed_at > jobs.created_at);