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
	`dumped_by_id` integer,
	FOREIGN KEY (`job_id`) REFERENCES `jobs`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`driver_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`dumped_by_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action,
	CONSTRAINT "yard_dumps_dumped" CHECK("yard_dumps"."dumped_by_id" is null or "yard_dumps"."dumped_at" is not null)
);
--> statement-breakpoint
CREATE INDEX `yard_dumps_waiting` ON `yard_dumps` (`driver_id`) WHERE yard_dumps.dumped_at is null;--> statement-breakpoint
CREATE INDEX `yard_dumps_dumped` ON `yard_dumps` (`dumped_at`);--> statement-breakpoint
CREATE INDEX `yard_dumps_dumped_by` ON `yard_dumps` (`dumped_by_id`,`dumped_at`);