CREATE TABLE `contacts` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`customer_id` integer NOT NULL,
	`name` text NOT NULL,
	`role` text,
	`phone` text,
	`email` text,
	FOREIGN KEY (`customer_id`) REFERENCES `customers`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `contacts_customer` ON `contacts` (`customer_id`);--> statement-breakpoint
CREATE TABLE `customer_accounts` (
	`customer_id` integer PRIMARY KEY NOT NULL,
	`terms_days` integer,
	`billing_cycle` text DEFAULT 'monthly' NOT NULL,
	`invoice_by` text DEFAULT 'customer' NOT NULL,
	`default_payment_method` text,
	`po_required` integer DEFAULT false NOT NULL,
	`credit_limit_cents` integer,
	`on_hold` integer DEFAULT false NOT NULL,
	`tax_exempt` integer DEFAULT false NOT NULL,
	`tax_exempt_reason` text,
	`billing_emails` text,
	`language` text,
	`alert` text,
	`notes` text,
	FOREIGN KEY (`customer_id`) REFERENCES `customers`(`id`) ON UPDATE no action ON DELETE cascade,
	CONSTRAINT "customer_accounts_amounts" CHECK(coalesce("customer_accounts"."terms_days", 0) >= 0 and coalesce("customer_accounts"."credit_limit_cents", 0) >= 0)
);
--> statement-breakpoint
CREATE TABLE `site_accounts` (
	`site_id` integer PRIMARY KEY NOT NULL,
	`po_number` text,
	`tax_ids` text,
	FOREIGN KEY (`site_id`) REFERENCES `sites`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `billed_exemptions` (
	`job_id` integer PRIMARY KEY NOT NULL,
	`reason` text,
	FOREIGN KEY (`job_id`) REFERENCES `jobs`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `billed_taxes` (
	`job_id` integer NOT NULL,
	`tax_id` integer NOT NULL,
	`percent` real NOT NULL,
	`kinds` text,
	`sales_cents` integer NOT NULL,
	`tax_cents` integer NOT NULL,
	PRIMARY KEY(`job_id`, `tax_id`),
	FOREIGN KEY (`job_id`) REFERENCES `jobs`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`tax_id`) REFERENCES `taxes`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `extras` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`uuid` text NOT NULL,
	`job_id` integer NOT NULL,
	`fee_id` integer NOT NULL,
	`name` text NOT NULL,
	`cents` integer,
	`percent` real,
	`quantity` integer NOT NULL,
	`is_booked` integer DEFAULT false NOT NULL,
	`added_by_id` integer,
	`added_at` text NOT NULL,
	`removed_at` text,
	FOREIGN KEY (`job_id`) REFERENCES `jobs`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`fee_id`) REFERENCES `fees`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`added_by_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action,
	CONSTRAINT "extras_quantity" CHECK("extras"."quantity" > 0)
);
--> statement-breakpoint
CREATE UNIQUE INDEX `extras_uuid_unique` ON `extras` (`uuid`);--> statement-breakpoint
CREATE INDEX `extras_job` ON `extras` (`job_id`);--> statement-breakpoint
CREATE TABLE `late_extras` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`uuid` text NOT NULL,
	`job_id` integer,
	`job_summary` text,
	`fee_id` integer,
	`name` text NOT NULL,
	`cents` integer,
	`percent` real,
	`quantity` integer NOT NULL,
	`added_by_id` integer,
	`added_at` text NOT NULL,
	`status` text DEFAULT 'waiting' NOT NULL,
	`settled_at` text,
	`settled_by_id` integer,
	FOREIGN KEY (`job_id`) REFERENCES `jobs`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`fee_id`) REFERENCES `fees`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`added_by_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`settled_by_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action,
	CONSTRAINT "late_extras_status" CHECK("late_extras"."status" in ('waiting', 'accepted', 'waived', 'withdrawn')),
	CONSTRAINT "late_extras_quantity" CHECK("late_extras"."quantity" >= 0)
);
--> statement-breakpoint
CREATE UNIQUE INDEX `late_extras_uuid_unique` ON `late_extras` (`uuid`);--> statement-breakpoint
CREATE INDEX `late_extras_job` ON `late_extras` (`job_id`);--> statement-breakpoint
CREATE INDEX `late_extras_status` ON `late_extras` (`status`);--> statement-breakpoint
CREATE TABLE `fees` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`name` text NOT NULL,
	`cents` integer,
	`percent` real,
	`always` integer DEFAULT false NOT NULL,
	`zips` text,
	`deleted_at` text,
	CONSTRAINT "fees_amount_or_percent" CHECK(("fees"."cents" is null) <> ("fees"."percent" is null)),
	CONSTRAINT "fees_amounts" CHECK(coalesce("fees"."cents", 0) >= 0 and coalesce("fees"."percent", 0) >= 0)
);
--> statement-breakpoint
CREATE TABLE `job_facts` (
	`job_id` integer PRIMARY KEY NOT NULL,
	`material_id` integer,
	`po_number` text,
	`typed_terms` text,
	`later_terms` text,
	`fees` text,
	`waived_fee_ids` text,
	`load_material_id` integer,
	`load_terms` text,
	`dump_cents_per_load` integer,
	`dump_material_id` integer,
	FOREIGN KEY (`job_id`) REFERENCES `jobs`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`material_id`) REFERENCES `materials`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`load_material_id`) REFERENCES `materials`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`dump_material_id`) REFERENCES `materials`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `dump_rates` (
	`dump_site_id` integer NOT NULL,
	`material_id` integer NOT NULL,
	`cents_per_ton` integer,
	`cents_per_load` integer,
	PRIMARY KEY(`dump_site_id`, `material_id`),
	FOREIGN KEY (`dump_site_id`) REFERENCES `dump_sites`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`material_id`) REFERENCES `materials`(`id`) ON UPDATE no action ON DELETE no action,
	CONSTRAINT "dump_rates_amounts" CHECK(coalesce("dump_rates"."cents_per_ton", 0) >= 0 and coalesce("dump_rates"."cents_per_load", 0) >= 0),
	CONSTRAINT "dump_rates_one_way" CHECK(("dump_rates"."cents_per_ton" is null) <> ("dump_rates"."cents_per_load" is null))
);
--> statement-breakpoint
CREATE TABLE `materials` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`name` text NOT NULL,
	`name_key` text NOT NULL,
	`sizes` text,
	`dump_site_id` integer,
	`deleted_at` text,
	FOREIGN KEY (`dump_site_id`) REFERENCES `dump_sites`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `materials_name` ON `materials` (`name_key`) WHERE deleted_at is null;--> statement-breakpoint
CREATE TABLE `tax_rates` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`tax_id` integer NOT NULL,
	`percent` real NOT NULL,
	`from_day` text,
	`kinds` text,
	`zips` text,
	FOREIGN KEY (`tax_id`) REFERENCES `taxes`(`id`) ON UPDATE no action ON DELETE no action,
	CONSTRAINT "tax_rates_percent" CHECK("tax_rates"."percent" between 0 and 100)
);
--> statement-breakpoint
CREATE INDEX `tax_rates_tax` ON `tax_rates` (`tax_id`,`from_day`);--> statement-breakpoint
CREATE TABLE `taxes` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`name` text NOT NULL,
	`name_key` text NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `taxes_nameKey_unique` ON `taxes` (`name_key`);--> statement-breakpoint
DROP INDEX `prices_standard`;--> statement-breakpoint
DROP INDEX `prices_customer`;--> statement-breakpoint
ALTER TABLE `prices` ADD `site_id` integer REFERENCES sites(id);--> statement-breakpoint
ALTER TABLE `prices` ADD `material_id` integer REFERENCES materials(id);--> statement-breakpoint
CREATE INDEX `prices_site` ON `prices` (`site_id`) WHERE site_id is not null;--> statement-breakpoint
CREATE INDEX `prices_customer` ON `prices` (`customer_id`,`size_key`);--> statement-breakpoint
DROP INDEX `box_stays_end_move`;--> statement-breakpoint
CREATE INDEX `box_stays_end_move` ON `box_stays` (`end_move_id`,`box_id`) WHERE end_move_id is not null;--> statement-breakpoint
ALTER TABLE `box_entries` ADD `material_id` integer REFERENCES materials(id);--> statement-breakpoint
CREATE INDEX `jobs_open_site` ON `jobs` (`site_id`,`status`) WHERE jobs.deleted_at is null and jobs.status in ('scheduled', 'in-progress');--> statement-breakpoint
CREATE UNIQUE INDEX `prices_entry` ON `prices` (`size_key`, ifnull(`customer_id`, 0), ifnull(`site_id`, 0), ifnull(`material_id`, 0));
