CREATE TABLE `geocoder_misses` (
	`address_key` text PRIMARY KEY NOT NULL
);
--> statement-breakpoint
CREATE TABLE `days_off` (
	`day` text NOT NULL,
	`driver_id` integer NOT NULL,
	PRIMARY KEY(`day`, `driver_id`),
	FOREIGN KEY (`driver_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `pinned_stops` (
	`job_id` integer NOT NULL,
	`is_yard_dump` integer DEFAULT false NOT NULL,
	`driver_id` integer NOT NULL,
	PRIMARY KEY(`job_id`, `is_yard_dump`, `driver_id`),
	FOREIGN KEY (`job_id`) REFERENCES `jobs`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`driver_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
ALTER TABLE `address_points` ADD `is_by_hand` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `dump_sites` ADD `latitude` real;--> statement-breakpoint
ALTER TABLE `dump_sites` ADD `longitude` real;--> statement-breakpoint
ALTER TABLE `dump_sites` ADD `opening_hours` text;--> statement-breakpoint
ALTER TABLE `dump_sites` ADD `material_ids` text;--> statement-breakpoint
ALTER TABLE `job_facts` ADD `time_window` text;--> statement-breakpoint
ALTER TABLE `job_facts` ADD `is_dump_planned` integer;--> statement-breakpoint
ALTER TABLE `yard_dumps` ADD `planned_dump_id` integer REFERENCES dump_sites(id);