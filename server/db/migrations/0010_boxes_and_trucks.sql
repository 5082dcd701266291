CREATE TABLE `container_moves` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`container_id` integer,
	`source` text NOT NULL,
	`at` text NOT NULL,
	`status` text NOT NULL,
	`site_id` integer,
	`job_id` integer,
	`number` text,
	`from_site_id` integer,
	`dumped_at` text,
	`surprise` text,
	`note` text,
	`cost_cents` integer,
	`user_id` integer,
	FOREIGN KEY (`container_id`) REFERENCES `containers`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`site_id`) REFERENCES `sites`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`job_id`) REFERENCES `jobs`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action,
	CONSTRAINT "container_moves_source" CHECK("container_moves"."source" in ('start', 'taken', 'left', 'hand')),
	CONSTRAINT "container_moves_status" CHECK("container_moves"."status" in ('yard', 'loaded', 'on-site', 'repair', 'retired')),
	CONSTRAINT "container_moves_cost" CHECK(coalesce("container_moves"."cost_cents", 0) >= 0)
);
--> statement-breakpoint
CREATE INDEX `container_moves_container` ON `container_moves` (`container_id`,`at`);--> statement-breakpoint
CREATE INDEX `container_moves_job` ON `container_moves` (`job_id`);--> statement-breakpoint
CREATE INDEX `container_moves_site` ON `container_moves` (`site_id`);--> statement-breakpoint
CREATE INDEX `container_moves_surprise` ON `container_moves` (`surprise`) WHERE surprise is not null;--> statement-breakpoint
CREATE TABLE `containers` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`number` text NOT NULL,
	`number_key` text NOT NULL,
	`loose_key` text NOT NULL,
	`size` text NOT NULL,
	`size_key` text NOT NULL,
	`notes` text,
	`import_id` integer,
	`created_at` text NOT NULL,
	`status` text DEFAULT 'yard' NOT NULL,
	`site_id` integer,
	`moved_at` text,
	`job_id` integer,
	FOREIGN KEY (`import_id`) REFERENCES `imports`(`id`) ON UPDATE no action ON DELETE no action,
	CONSTRAINT "containers_status" CHECK("containers"."status" in ('yard', 'loaded', 'on-site', 'repair', 'retired'))
);
--> statement-breakpoint
CREATE UNIQUE INDEX `containers_numberKey_unique` ON `containers` (`number_key`);--> statement-breakpoint
CREATE INDEX `containers_loose_key` ON `containers` (`loose_key`);--> statement-breakpoint
CREATE INDEX `containers_site` ON `containers` (`site_id`);--> statement-breakpoint
CREATE TABLE `container_dismissed_surprises` (
	`key` text PRIMARY KEY NOT NULL,
	`dismissed_at` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `container_former_numbers` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`container_id` integer NOT NULL,
	`number` text NOT NULL,
	`number_key` text NOT NULL,
	`loose_key` text NOT NULL,
	`until` text NOT NULL,
	FOREIGN KEY (`container_id`) REFERENCES `containers`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `container_former_numbers_container` ON `container_former_numbers` (`container_id`);--> statement-breakpoint
CREATE TABLE `inspection_decisions` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`uuid` text NOT NULL,
	`report_id` integer NOT NULL,
	`kind` text NOT NULL,
	`part` text,
	`truck_id` integer,
	`unit_number` text,
	`note` text NOT NULL,
	`name` text NOT NULL,
	`signature` text,
	`user_id` integer NOT NULL,
	`user_name` text NOT NULL,
	`at` text NOT NULL,
	FOREIGN KEY (`report_id`) REFERENCES `inspection_reports`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`truck_id`) REFERENCES `trucks`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action,
	CONSTRAINT "inspection_decisions_kind" CHECK("inspection_decisions"."kind" in ('repaired', 'not-needed', 'withdrawn', 'moved')),
	CONSTRAINT "inspection_decisions_subject" CHECK(("inspection_decisions"."part" is null) <> ("inspection_decisions"."truck_id" is null))
);
--> statement-breakpoint
CREATE UNIQUE INDEX `inspection_decisions_uuid_unique` ON `inspection_decisions` (`uuid`);--> statement-breakpoint
CREATE INDEX `inspection_decisions_report` ON `inspection_decisions` (`report_id`);--> statement-breakpoint
CREATE TABLE `inspection_reports` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`uuid` text NOT NULL,
	`truck_id` integer,
	`unit_number` text NOT NULL,
	`driver_id` integer NOT NULL,
	`driver_name` text NOT NULL,
	`job_uuid` text,
	`odometer` integer,
	`parts` text NOT NULL,
	`is_all_checked` integer DEFAULT false NOT NULL,
	`defects` text NOT NULL,
	`signature` text NOT NULL,
	`reported_at` text NOT NULL,
	`received_at` text NOT NULL,
	FOREIGN KEY (`truck_id`) REFERENCES `trucks`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`driver_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action,
	CONSTRAINT "inspection_reports_odometer" CHECK(coalesce("inspection_reports"."odometer", 0) >= 0)
);
--> statement-breakpoint
CREATE UNIQUE INDEX `inspection_reports_uuid_unique` ON `inspection_reports` (`uuid`);--> statement-breakpoint
CREATE INDEX `inspection_reports_job` ON `inspection_reports` (`job_uuid`);--> statement-breakpoint
CREATE TABLE `inspection_reviews` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`uuid` text NOT NULL,
	`report_uuid` text NOT NULL,
	`decision_uuid` text NOT NULL,
	`driver_id` integer NOT NULL,
	`driver_name` text NOT NULL,
	`signature` text NOT NULL,
	`at` text NOT NULL,
	`received_at` text NOT NULL,
	FOREIGN KEY (`driver_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `inspection_reviews_uuid_unique` ON `inspection_reviews` (`uuid`);--> statement-breakpoint
CREATE INDEX `inspection_reviews_report` ON `inspection_reviews` (`report_uuid`);--> statement-breakpoint
CREATE TABLE `inspection_standings` (
	`report_id` integer PRIMARY KEY NOT NULL,
	`truck_id` integer,
	`reported_at` text NOT NULL,
	`state` text NOT NULL,
	`open_defects` text NOT NULL,
	FOREIGN KEY (`report_id`) REFERENCES `inspection_reports`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`truck_id`) REFERENCES `trucks`(`id`) ON UPDATE no action ON DELETE no action,
	CONSTRAINT "inspection_standings_known_state" CHECK("inspection_standings"."state" in ('grounded', 'to-review', 'minor', 'settled', 'clean'))
);
--> statement-breakpoint
CREATE INDEX `inspection_standings_time` ON `inspection_standings` (`reported_at`);--> statement-breakpoint
CREATE INDEX `inspection_standings_truck` ON `inspection_standings` (`truck_id`,`reported_at`);--> statement-breakpoint
CREATE INDEX `inspection_standings_state` ON `inspection_standings` (`state`,`truck_id`);--> statement-breakpoint
CREATE TABLE `signatures` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`job_id` integer,
	`job_uuid` text NOT NULL,
	`customer_id` integer,
	`site_id` integer,
	`address` text,
	`signer_name` text NOT NULL,
	`signature` text NOT NULL,
	`terms` text NOT NULL,
	`language` text NOT NULL,
	`signed_at` text NOT NULL,
	`received_at` text NOT NULL,
	`gps_location` text,
	`taken_by_id` integer NOT NULL,
	FOREIGN KEY (`job_id`) REFERENCES `jobs`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`customer_id`) REFERENCES `customers`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`site_id`) REFERENCES `sites`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`taken_by_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action,
	CONSTRAINT "signatures_language" CHECK("signatures"."language" in ('en', 'es'))
);
--> statement-breakpoint
CREATE INDEX `signatures_job` ON `signatures` (`job_id`);--> statement-breakpoint
CREATE INDEX `signatures_job_uuid` ON `signatures` (`job_uuid`);--> statement-breakpoint
CREATE INDEX `signatures_customer` ON `signatures` (`customer_id`);--> statement-breakpoint
CREATE INDEX `signatures_site` ON `signatures` (`site_id`,`signed_at`);--> statement-breakpoint
CREATE TABLE `odometer_readings` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`truck_id` integer NOT NULL,
	`at` text NOT NULL,
	`miles` integer NOT NULL,
	`reported_miles` integer NOT NULL,
	`source` text NOT NULL,
	`user_id` integer,
	`report_uuid` text,
	`is_confirmed` integer DEFAULT false NOT NULL,
	`is_doubted` integer DEFAULT false NOT NULL,
	FOREIGN KEY (`truck_id`) REFERENCES `trucks`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action,
	CONSTRAINT "odometer_readings_source" CHECK("odometer_readings"."source" in ('inspection', 'desk', 'samsara')),
	CONSTRAINT "odometer_readings_miles" CHECK(coalesce("odometer_readings"."miles", 0) >= 0 and coalesce("odometer_readings"."reported_miles", 0) >= 0)
);
--> statement-breakpoint
CREATE UNIQUE INDEX `odometer_readings_reportUuid_unique` ON `odometer_readings` (`report_uuid`);--> statement-breakpoint
CREATE INDEX `odometer_readings_truck` ON `odometer_readings` (`truck_id`,`at`);--> statement-breakpoint
CREATE TABLE `truck_days` (
	`day` text NOT NULL,
	`driver_id` integer NOT NULL,
	`truck_id` integer,
	`set_at` text NOT NULL,
	PRIMARY KEY(`day`, `driver_id`),
	FOREIGN KEY (`driver_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`truck_id`) REFERENCES `trucks`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `truck_days_truck` ON `truck_days` (`day`,`truck_id`);--> statement-breakpoint
CREATE TABLE `truck_dues` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`truck_id` integer NOT NULL,
	`name` text NOT NULL,
	`due_day` text,
	`due_miles` integer,
	`warn_days` integer NOT NULL,
	`warn_miles` integer NOT NULL,
	`every_months` integer,
	`every_miles` integer,
	`keeps_date` integer DEFAULT false NOT NULL,
	`previous_id` integer,
	`done_day` text,
	`done_miles` integer,
	`done_by_id` integer,
	`done_reading_id` integer,
	FOREIGN KEY (`truck_id`) REFERENCES `trucks`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`previous_id`) REFERENCES `truck_dues`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`done_by_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`done_reading_id`) REFERENCES `odometer_readings`(`id`) ON UPDATE no action ON DELETE set null,
	CONSTRAINT "truck_dues_when" CHECK("truck_dues"."due_day" is not null or "truck_dues"."due_miles" is not null),
	CONSTRAINT "truck_dues_amounts" CHECK(coalesce("truck_dues"."due_miles", 0) >= 0 and coalesce("truck_dues"."warn_days", 0) >= 0 and coalesce("truck_dues"."warn_miles", 0) >= 0 and coalesce("truck_dues"."every_months", 0) >= 0 and coalesce("truck_dues"."every_miles", 0) >= 0 and coalesce("truck_dues"."done_miles", 0) >= 0)
);
--> statement-breakpoint
CREATE INDEX `truck_dues_truck` ON `truck_dues` (`truck_id`,`done_day`);--> statement-breakpoint
CREATE UNIQUE INDEX `truck_dues_previous` ON `truck_dues` (`previous_id`);--> statement-breakpoint
CREATE TABLE `trucks` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`uuid` text NOT NULL,
	`number` text NOT NULL,
	`number_key` text NOT NULL,
	`description` text,
	`plate` text,
	`vin` text,
	`samsara_vehicle_id` text,
	`retired_at` text,
	`deleted_at` text
);
--> statement-breakpoint
CREATE UNIQUE INDEX `trucks_uuid_unique` ON `trucks` (`uuid`);--> statement-breakpoint
CREATE UNIQUE INDEX `trucks_number` ON `trucks` (`number_key`) WHERE deleted_at is null;--> statement-breakpoint
CREATE UNIQUE INDEX `trucks_samsara_vehicle` ON `trucks` (`samsara_vehicle_id`);--> statement-breakpoint
CREATE TABLE `truck_usual_drivers` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`truck_id` integer NOT NULL,
	`driver_id` integer NOT NULL,
	`from_day` text NOT NULL,
	`until_day` text,
	FOREIGN KEY (`truck_id`) REFERENCES `trucks`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`driver_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `truck_usual_drivers_truck` ON `truck_usual_drivers` (`truck_id`) WHERE until_day is null;--> statement-breakpoint
CREATE UNIQUE INDEX `truck_usual_drivers_driver` ON `truck_usual_drivers` (`driver_id`) WHERE until_day is null;--> statement-breakpoint
CREATE TABLE `yard_counts` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`uuid` text NOT NULL,
	`counted_by_id` integer NOT NULL,
	`started_at` text NOT NULL,
	`finished_at` text NOT NULL,
	`numbers` text NOT NULL,
	FOREIGN KEY (`counted_by_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action,
	CONSTRAINT "yard_counts_times" CHECK("yard_counts"."started_at" <= "yard_counts"."finished_at")
);
--> statement-breakpoint
CREATE UNIQUE INDEX `yard_counts_uuid_unique` ON `yard_counts` (`uuid`);--> statement-breakpoint
CREATE INDEX `yard_counts_finished` ON `yard_counts` (`finished_at`);--> statement-breakpoint
CREATE TABLE `yard_dump_drivers` (
	`job_id` integer NOT NULL,
	`driver_id` integer NOT NULL,
	PRIMARY KEY(`job_id`, `driver_id`),
	FOREIGN KEY (`job_id`) REFERENCES `jobs`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`driver_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `yard_dumps` (
	`job_id` integer PRIMARY KEY NOT NULL,
	`driver_id` integer,
	`day` text NOT NULL,
	`route_position` integer,
	`dumped_at` text,
	`dump_day` text,
	`dumped_by_id` integer,
	FOREIGN KEY (`job_id`) REFERENCES `jobs`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`driver_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`dumped_by_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action,
	CONSTRAINT "yard_dumps_dumped" CHECK("yard_dumps"."dump_day" is null or "yard_dumps"."dumped_at" is not null)
);
--> statement-breakpoint
CREATE INDEX `yard_dumps_waiting` ON `yard_dumps` (`driver_id`) WHERE yard_dumps.dumped_at is null;--> statement-breakpoint
CREATE INDEX `yard_dumps_day` ON `yard_dumps` (`dump_day`);--> statement-breakpoint
CREATE INDEX `yard_dumps_dumped_by` ON `yard_dumps` (`dumped_by_id`,`dumped_at`);--> statement-breakpoint
PRAGMA foreign_keys=OFF;--> statement-breakpoint
CREATE TABLE `__new_imports` (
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
	CONSTRAINT "imports_kind" CHECK("__new_imports"."kind" in ('customers', 'jobs', 'invoices', 'boxes')),
	CONSTRAINT "imports_status" CHECK("__new_imports"."status" in ('running', 'finished', 'interrupted', 'undoing', 'undone'))
);
--> statement-breakpoint
INSERT INTO `__new_imports`("id", "kind", "status", "file_name", "row_count", "rows_done", "created", "skipped", "user_id", "started_at", "finished_at") SELECT "id", "kind", "status", "file_name", "row_count", "rows_done", "created", "skipped", "user_id", "started_at", "finished_at" FROM `imports`;--> statement-breakpoint
DROP TABLE `imports`;--> statement-breakpoint
ALTER TABLE `__new_imports` RENAME TO `imports`;--> statement-breakpoint
PRAGMA foreign_keys=ON;--> statement-breakpoint
ALTER TABLE `job_facts` ADD `container_left` text;--> statement-breakpoint
ALTER TABLE `job_facts` ADD `container_taken` text;--> statement-breakpoint
ALTER TABLE `job_facts` ADD `loaded_in_yard` integer;