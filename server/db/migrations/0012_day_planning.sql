CREATE TABLE `geocoder_misses` (
	`address_key` text PRIMARY KEY NOT NULL
);
--> statement-breakpoint
ALTER TABLE `address_points` ADD `is_by_hand` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `dump_sites` ADD `latitude` real;--> statement-breakpoint
ALTER TABLE `dump_sites` ADD `longitude` real;--> statement-breakpoint
ALTER TABLE `dump_sites` ADD `opening_hours` text;--> statement-breakpoint
ALTER TABLE `dump_sites` ADD `material_ids` text;--> statement-breakpoint
ALTER TABLE `job_facts` ADD `time_window` text;