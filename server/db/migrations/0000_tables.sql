CREATE TABLE `charge_lines` (
	`job_id` integer NOT NULL,
	`position` integer NOT NULL,
	`kind` text NOT NULL,
	`amount_cents` integer NOT NULL,
	`details` text NOT NULL,
	PRIMARY KEY(`job_id`, `position`),
	FOREIGN KEY (`job_id`) REFERENCES `jobs`(`id`) ON UPDATE no action ON DELETE cascade,
	CONSTRAINT "charge_lines_kind" CHECK("charge_lines"."kind" in ('base', 'extra-tons', 'extra-days', 'dry-run', 'fee', 'discount', 'tax')),
	CONSTRAINT "charge_lines_sign" CHECK(iif("charge_lines"."kind" = 'discount', "charge_lines"."amount_cents" <= 0, "charge_lines"."amount_cents" >= 0))
);
--> statement-breakpoint
CREATE TABLE `documents` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`job_id` integer NOT NULL,
	`file_hash` text NOT NULL,
	`file_name` text NOT NULL,
	`created_at` text NOT NULL,
	FOREIGN KEY (`job_id`) REFERENCES `jobs`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`file_hash`) REFERENCES `files`(`hash`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `documents_job` ON `documents` (`job_id`);--> statement-breakpoint
CREATE TABLE `conflict_actions` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`conflict_id` integer NOT NULL,
	`work` text NOT NULL,
	`file_hash` text,
	`received_at` text NOT NULL,
	FOREIGN KEY (`conflict_id`) REFERENCES `conflicts`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`file_hash`) REFERENCES `files`(`hash`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `conflict_actions_conflict` ON `conflict_actions` (`conflict_id`);--> statement-breakpoint
CREATE TABLE `conflicts` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`job_id` integer,
	`job_uuid` text NOT NULL,
	`job_summary` text,
	`driver_id` integer NOT NULL,
	`cause` text NOT NULL,
	`status` text DEFAULT 'open' NOT NULL,
	`created_at` text NOT NULL,
	`settled_at` text,
	`settled_by_id` integer,
	FOREIGN KEY (`job_id`) REFERENCES `jobs`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`driver_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`settled_by_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action,
	CONSTRAINT "conflicts_status" CHECK("conflicts"."status" in ('open', 'accepted', 'dismissed'))
);
--> statement-breakpoint
CREATE INDEX `conflicts_status` ON `conflicts` (`status`);--> statement-breakpoint
CREATE TABLE `customers` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`name` text NOT NULL,
	`name_key` text NOT NULL,
	`phone` text,
	`phone_digits` text,
	`email` text,
	`billing_address` text,
	`import_id` integer,
	`merged_into_id` integer,
	`created_at` text NOT NULL,
	`deleted_at` text,
	FOREIGN KEY (`import_id`) REFERENCES `imports`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `customers_name` ON `customers` (`name_key`) WHERE deleted_at is null;--> statement-breakpoint
CREATE INDEX `customers_phone` ON `customers` (`phone_digits`);--> statement-breakpoint
CREATE INDEX `customers_import` ON `customers` (`import_id`) WHERE import_id is not null;--> statement-breakpoint
CREATE TABLE `sites` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`customer_id` integer NOT NULL,
	`address` text NOT NULL,
	`address_key` text NOT NULL,
	`site_name` text,
	`contact_name` text,
	`contact_phone` text,
	`notes` text,
	`is_default` integer DEFAULT false NOT NULL,
	`latitude` real,
	`longitude` real,
	`import_id` integer,
	`deleted_at` text,
	FOREIGN KEY (`customer_id`) REFERENCES `customers`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`import_id`) REFERENCES `imports`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `sites_customer` ON `sites` (`customer_id`);--> statement-breakpoint
CREATE UNIQUE INDEX `sites_address` ON `sites` (`customer_id`,`address_key`) WHERE deleted_at is null;--> statement-breakpoint
CREATE INDEX `sites_import` ON `sites` (`import_id`) WHERE import_id is not null;--> statement-breakpoint
CREATE TABLE `imports` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`kind` text NOT NULL,
	`status` text NOT NULL,
	`file_name` text NOT NULL,
	`row_count` integer DEFAULT 0 NOT NULL,
	`rows_done` integer DEFAULT 0 NOT NULL,
	`created` integer DEFAULT 0 NOT NULL,
	`skipped` integer DEFAULT 0 NOT NULL,
	`user_id` integer,
	`started_at` text NOT NULL,
	`finished_at` text,
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action,
	CONSTRAINT "imports_kind" CHECK("imports"."kind" in ('customers', 'jobs')),
	CONSTRAINT "imports_status" CHECK("imports"."status" in ('running', 'finished', 'interrupted', 'undoing', 'undone'))
);
--> statement-breakpoint
CREATE TABLE `box_entries` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`kind` text NOT NULL,
	`customer_id` integer NOT NULL,
	`site_id` integer NOT NULL,
	`size` text,
	`box_id` integer,
	`day` text NOT NULL,
	`at` text NOT NULL,
	`note` text,
	FOREIGN KEY (`customer_id`) REFERENCES `customers`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`site_id`) REFERENCES `sites`(`id`) ON UPDATE no action ON DELETE no action,
	CONSTRAINT "box_entries_kind" CHECK("box_entries"."kind" in ('already-on-site', 'returned'))
);
--> statement-breakpoint
CREATE INDEX `box_entries_customer` ON `box_entries` (`customer_id`,`at`);--> statement-breakpoint
CREATE INDEX `box_entries_site` ON `box_entries` (`site_id`);--> statement-breakpoint
CREATE TABLE `box_stays` (
	`customer_id` integer NOT NULL,
	`site_id` integer NOT NULL,
	`box_id` integer NOT NULL,
	`size` text,
	`size_key` text NOT NULL,
	`delivered_at` text NOT NULL,
	`since_day` text NOT NULL,
	`start_move_id` integer NOT NULL,
	`started_at` text NOT NULL,
	`end_move_id` integer,
	`ended_at` text,
	PRIMARY KEY(`customer_id`, `started_at`, `start_move_id`)
);
--> statement-breakpoint
CREATE INDEX `box_stays_ended` ON `box_stays` (`customer_id`,`ended_at`);--> statement-breakpoint
CREATE INDEX `box_stays_end_move` ON `box_stays` (`end_move_id`) WHERE end_move_id is not null;--> statement-breakpoint
CREATE INDEX `box_stays_standing` ON `box_stays` (`size_key`) WHERE box_stays.ended_at is null;--> statement-breakpoint
CREATE TABLE `container_sizes` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`size` text NOT NULL,
	`size_key` text NOT NULL,
	`total_count` integer DEFAULT 0 NOT NULL,
	CONSTRAINT "container_sizes_total" CHECK(coalesce("container_sizes"."total_count", 0) >= 0)
);
--> statement-breakpoint
CREATE UNIQUE INDEX `container_sizes_sizeKey_unique` ON `container_sizes` (`size_key`);--> statement-breakpoint
CREATE TABLE `job_assignments` (
	`job_id` integer NOT NULL,
	`driver_id` integer NOT NULL,
	PRIMARY KEY(`job_id`, `driver_id`),
	FOREIGN KEY (`job_id`) REFERENCES `jobs`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`driver_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `jobs` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`uuid` text NOT NULL,
	`version` integer DEFAULT 1 NOT NULL,
	`type` text NOT NULL,
	`customer_id` integer,
	`customer_sort_key` text DEFAULT '' NOT NULL,
	`site_id` integer,
	`service_address` text,
	`drop_off_address` text,
	`drop_off_site_id` integer,
	`destination_site_id` integer,
	`dumpster_size` text,
	`pickup_size` text,
	`box_id` integer,
	`scheduled_at` text NOT NULL,
	`any_time` integer DEFAULT false NOT NULL,
	`ready_date` text,
	`assigned_driver_id` integer,
	`route_position` integer,
	`notes` text,
	`driver_notes` text,
	`office_notes` text,
	`price_cents` integer,
	`payment_method` text DEFAULT 'cash' NOT NULL,
	`custom_payment_method` text,
	`terms` text,
	`series_id` integer,
	`series_date` text,
	`follow_up_of_job_id` integer,
	`status` text DEFAULT 'scheduled' NOT NULL,
	`outcome` text,
	`dry_run_reason` text,
	`started_at` text,
	`completed_at` text,
	`cancelled_at` text,
	`service_date` text,
	`completed_by_id` integer,
	`time_flagged` integer DEFAULT false NOT NULL,
	`gps_start` text,
	`gps_complete` text,
	`completion_notes` text,
	`weight_lbs` integer,
	`scale_ticket_number` text,
	`dump_site_id` integer,
	`collected_cents` integer,
	`photo_count` integer DEFAULT 0 NOT NULL,
	`dump_facility` text,
	`dump_cents_per_ton` integer,
	`dump_minimum_cents` integer,
	`dump_cost_cents` integer,
	`dump_cost_status` text,
	`dump_cost_notes` text,
	`reconciled_at` text,
	`reconciled_by_id` integer,
	`billing_method` text,
	`invoice_number` text,
	`credit_card_reference` text,
	`ticket_number` text,
	`reconciliation_notes` text,
	`billed_cents` integer,
	`tax_cents` integer,
	`document_count` integer DEFAULT 0 NOT NULL,
	`exported_at` text,
	`receipt_issued_at` text,
	`import_id` integer,
	`created_at` text NOT NULL,
	`updated_at` text NOT NULL,
	`deleted_at` text,
	FOREIGN KEY (`customer_id`) REFERENCES `customers`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`site_id`) REFERENCES `sites`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`drop_off_site_id`) REFERENCES `dump_sites`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`destination_site_id`) REFERENCES `sites`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`assigned_driver_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`series_id`) REFERENCES `series`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`completed_by_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`dump_site_id`) REFERENCES `dump_sites`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`reconciled_by_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`import_id`) REFERENCES `imports`(`id`) ON UPDATE no action ON DELETE no action,
	CONSTRAINT "jobs_type" CHECK("jobs"."type" in ('drop-off', 'pickup', 'exchange', 'live-load', 'inspection', 'dump-and-return', 'relocate')),
	CONSTRAINT "jobs_status" CHECK("jobs"."status" in ('scheduled', 'in-progress', 'completed', 'cancelled')),
	CONSTRAINT "jobs_payment_method" CHECK("jobs"."payment_method" in ('cash', 'bill-account', 'collect-on-site', 'zelle', 'check', 'credit-card', 'rematter', 'scrapright', 'custom')),
	CONSTRAINT "jobs_billing_method" CHECK("jobs"."billing_method" in ('invoice', 'credit-card', 'rematter', 'scrapright', 'paid', 'no-charge')),
	CONSTRAINT "jobs_dry_run_reason" CHECK("jobs"."dry_run_reason" in ('blocked', 'overloaded', 'prohibited-material', 'not-ready', 'truck-trouble', 'other')),
	CONSTRAINT "jobs_dump_cost_status" CHECK("jobs"."dump_cost_status" in ('pending', 'approved', 'rejected')),
	CONSTRAINT "jobs_completed_time" CHECK(("jobs"."status" = 'completed') = ("jobs"."completed_at" is not null)),
	CONSTRAINT "jobs_amounts" CHECK(coalesce("jobs"."price_cents", 0) >= 0 and coalesce("jobs"."weight_lbs", 0) >= 0 and coalesce("jobs"."collected_cents", 0) >= 0 and coalesce("jobs"."dump_cents_per_ton", 0) >= 0 and coalesce("jobs"."dump_cost_cents", 0) >= 0 and coalesce("jobs"."billed_cents", 0) >= 0)
);
--> statement-breakpoint
CREATE UNIQUE INDEX `jobs_uuid` ON `jobs` (`uuid`);--> statement-breakpoint
CREATE UNIQUE INDEX `jobs_series` ON `jobs` (`series_id`,`series_date`) WHERE series_id is not null;--> statement-breakpoint
CREATE INDEX `jobs_schedule` ON `jobs` (`scheduled_at`) WHERE jobs.deleted_at is null;--> statement-breakpoint
CREATE INDEX `jobs_status` ON `jobs` (`status`,`scheduled_at`) WHERE jobs.deleted_at is null;--> statement-breakpoint
CREATE INDEX `jobs_type` ON `jobs` (`type`,`scheduled_at`) WHERE jobs.deleted_at is null;--> statement-breakpoint
CREATE INDEX `jobs_driver` ON `jobs` (`assigned_driver_id`,`scheduled_at`) WHERE jobs.deleted_at is null;--> statement-breakpoint
CREATE INDEX `jobs_customer` ON `jobs` (`customer_id`,`scheduled_at`);--> statement-breakpoint
CREATE INDEX `jobs_customer_completed` ON `jobs` (`customer_id`,`completed_at`) WHERE jobs.deleted_at is null;--> statement-breakpoint
CREATE INDEX `jobs_customer_sort` ON `jobs` (`customer_sort_key`) WHERE jobs.deleted_at is null;--> statement-breakpoint
CREATE INDEX `jobs_site` ON `jobs` (`site_id`);--> statement-breakpoint
CREATE INDEX `jobs_destination` ON `jobs` (`destination_site_id`) WHERE destination_site_id is not null;--> statement-breakpoint
CREATE INDEX `jobs_open` ON `jobs` (`assigned_driver_id`,`scheduled_at`,`type`,`status`,`dumpster_size`,`deleted_at`) WHERE jobs.deleted_at is null and jobs.status in ('scheduled', 'in-progress');--> statement-breakpoint
CREATE INDEX `jobs_dry_runs` ON `jobs` (`assigned_driver_id`,`cancelled_at`) WHERE jobs.deleted_at is null and jobs.outcome is not null;--> statement-breakpoint
CREATE INDEX `jobs_completed` ON `jobs` (`completed_at`) WHERE jobs.deleted_at is null;--> statement-breakpoint
CREATE INDEX `jobs_driver_completed` ON `jobs` (`assigned_driver_id`,`completed_at`) WHERE jobs.deleted_at is null;--> statement-breakpoint
CREATE INDEX `jobs_awaiting_billing` ON `jobs` (`service_date`) WHERE jobs.deleted_at is null and jobs.reconciled_at is null and (
  (jobs.status = 'completed' and (jobs.type <> 'inspection' or jobs.price_cents is not null))
  or (jobs.outcome = 'dry-run' and jobs.dry_run_reason <> 'truck-trouble'));--> statement-breakpoint
CREATE INDEX `jobs_served` ON `jobs` (`service_date`,`status`,`type`,`customer_id`,`dumpster_size`,`assigned_driver_id`,`dump_site_id`,`drop_off_site_id`,`dump_facility`,`weight_lbs`,`dump_cost_cents`,`billed_cents`,`tax_cents`,`deleted_at`) WHERE jobs.deleted_at is null;--> statement-breakpoint
CREATE INDEX `jobs_reconciled` ON `jobs` (`reconciled_at`,`id`,`status`,`service_date`,`payment_method`,`custom_payment_method`,`billing_method`,`exported_at`,`billed_cents`,`tax_cents`,`photo_count`,`document_count`) WHERE jobs.reconciled_at is not null;--> statement-breakpoint
CREATE INDEX `jobs_invoice` ON `jobs` (`invoice_number`) WHERE invoice_number is not null;--> statement-breakpoint
CREATE INDEX `jobs_dump_records` ON `jobs` (`completed_at`,`id`,`dumpster_size`,`dump_cost_status`,`weight_lbs`,`photo_count`,`dump_cost_cents`,`billed_cents`,`tax_cents`,`price_cents`,`status`,`type`,`deleted_at`) WHERE jobs.deleted_at is null and jobs.status = 'completed' and jobs.type not in ('drop-off', 'inspection');--> statement-breakpoint
CREATE INDEX `jobs_with_notes` ON `jobs` (`scheduled_at`,`status`,`photo_count`) WHERE jobs.deleted_at is null
  and coalesce(jobs.notes, jobs.driver_notes, jobs.office_notes, jobs.completion_notes, jobs.reconciliation_notes) is not null;--> statement-breakpoint
CREATE INDEX `jobs_import` ON `jobs` (`import_id`) WHERE import_id is not null;--> statement-breakpoint
CREATE TABLE `dump_sites` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`name` text NOT NULL,
	`address` text NOT NULL,
	`contact_name` text,
	`contact_phone` text,
	`contact_email` text,
	`operating_hours` text,
	`notes` text,
	`cents_per_ton` integer,
	`minimum_fee_cents` integer,
	`deleted_at` text,
	CONSTRAINT "dump_sites_amounts" CHECK(coalesce("dump_sites"."cents_per_ton", 0) >= 0 and coalesce("dump_sites"."minimum_fee_cents", 0) >= 0)
);
--> statement-breakpoint
CREATE TABLE `photos` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`job_id` integer NOT NULL,
	`step` text NOT NULL,
	`file_hash` text,
	`external_url` text,
	`taken_at` text NOT NULL,
	`received_at` text NOT NULL,
	`user_id` integer,
	`gps_location` text,
	FOREIGN KEY (`job_id`) REFERENCES `jobs`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`file_hash`) REFERENCES `files`(`hash`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action,
	CONSTRAINT "photos_source" CHECK(("photos"."file_hash" is null) <> ("photos"."external_url" is null))
);
--> statement-breakpoint
CREATE UNIQUE INDEX `photos_job` ON `photos` (`job_id`,`step`,`file_hash`);--> statement-breakpoint
CREATE TABLE `address_points` (
	`address_key` text PRIMARY KEY NOT NULL,
	`latitude` real NOT NULL,
	`longitude` real NOT NULL
);
--> statement-breakpoint
CREATE TABLE `prices` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`customer_id` integer,
	`size` text NOT NULL,
	`size_key` text NOT NULL,
	`terms` text NOT NULL,
	FOREIGN KEY (`customer_id`) REFERENCES `customers`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `prices_customer` ON `prices` (`customer_id`,`size_key`);--> statement-breakpoint
CREATE UNIQUE INDEX `prices_standard` ON `prices` (`size_key`) WHERE customer_id is null;--> statement-breakpoint
CREATE TABLE `series` (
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
	CONSTRAINT "series_frequency" CHECK("series"."frequency" in ('weekly', 'biweekly', 'twice-weekly', 'monthly', 'quarterly', 'custom'))
);
--> statement-breakpoint
CREATE TABLE `events` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`entity` text NOT NULL,
	`entity_id` integer,
	`kind` text NOT NULL,
	`actor_id` integer,
	`occurred_at` text NOT NULL,
	`received_at` text NOT NULL,
	`before` text,
	`after` text,
	FOREIGN KEY (`actor_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `events_entity` ON `events` (`entity`,`entity_id`);--> statement-breakpoint
CREATE TABLE `files` (
	`hash` text PRIMARY KEY NOT NULL,
	`mime_type` text NOT NULL,
	`bytes` integer NOT NULL,
	`created_at` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `idempotency_keys` (
	`user_id` integer NOT NULL,
	`key` text NOT NULL,
	`fingerprint` text NOT NULL,
	`status` integer NOT NULL,
	`body` text,
	`created_at` text NOT NULL,
	PRIMARY KEY(`user_id`, `key`),
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `idempotency_keys_age` ON `idempotency_keys` (`created_at`);--> statement-breakpoint
CREATE TABLE `stored_values` (
	`key` text PRIMARY KEY NOT NULL,
	`value` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `sessions` (
	`token_hash` text PRIMARY KEY NOT NULL,
	`user_id` integer NOT NULL,
	`last_used_at` text NOT NULL,
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `sessions_user` ON `sessions` (`user_id`);--> statement-breakpoint
CREATE TABLE `users` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`name` text NOT NULL,
	`username` text NOT NULL,
	`role` text NOT NULL,
	`password_hash` text NOT NULL,
	`samsara_driver_id` text,
	`last_sync_at` text,
	`created_at` text NOT NULL,
	`deleted_at` text,
	CONSTRAINT "users_role" CHECK("users"."role" in ('admin', 'staff', 'dispatcher', 'office', 'driver'))
);
--> statement-breakpoint
CREATE UNIQUE INDEX `users_username` ON `users` (`username`) WHERE deleted_at is null;