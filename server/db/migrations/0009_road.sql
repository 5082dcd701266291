CREATE TABLE `push_subscriptions` (
	`session_key` text PRIMARY KEY NOT NULL,
	`endpoint` text NOT NULL,
	`p256dh` text NOT NULL,
	`auth` text NOT NULL,
	`language` text NOT NULL,
	`told` text NOT NULL,
	FOREIGN KEY (`session_key`) REFERENCES `sessions`(`token_hash`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `push_subscriptions_endpoint_unique` ON `push_subscriptions` (`endpoint`);--> statement-breakpoint
CREATE TABLE `withdrawn_photos` (
	`job_id` integer NOT NULL,
	`user_id` integer NOT NULL,
	`step` text NOT NULL,
	`taken_at` text NOT NULL,
	PRIMARY KEY(`job_id`, `user_id`, `step`, `taken_at`),
	FOREIGN KEY (`job_id`) REFERENCES `jobs`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `outbound` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`kind` text NOT NULL,
	`key` text NOT NULL,
	`recipient` text NOT NULL,
	`payload` text NOT NULL,
	`status` text NOT NULL,
	`attempts` integer DEFAULT 0 NOT NULL,
	`problem` text,
	`created_at` text NOT NULL,
	`next_try_at` text,
	`last_try_at` text,
	`expires_at` text,
	CONSTRAINT "outbound_known_status" CHECK("outbound"."status" in ('waiting', 'sending', 'sent', 'failed', 'unknown', 'expired', 'dropped'))
);
--> statement-breakpoint
CREATE UNIQUE INDEX `outbound_key_unique` ON `outbound` (`key`);--> statement-breakpoint
CREATE INDEX `outbound_status` ON `outbound` (`status`,`next_try_at`);--> statement-breakpoint
CREATE TABLE `device_sessions` (
	`token_hash` text PRIMARY KEY NOT NULL,
	`device_id` integer NOT NULL,
	FOREIGN KEY (`token_hash`) REFERENCES `sessions`(`token_hash`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`device_id`) REFERENCES `devices`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE INDEX `device_sessions_device` ON `device_sessions` (`device_id`);--> statement-breakpoint
CREATE TABLE `devices` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`token_hash` text NOT NULL,
	`user_id` integer,
	`kind` text NOT NULL,
	`paired_at` text NOT NULL,
	`last_seen_at` text NOT NULL,
	`revoked_at` text,
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `devices_token` ON `devices` (`token_hash`);--> statement-breakpoint
CREATE TABLE `pairing_codes` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`typed_hash` text NOT NULL,
	`scanned_hash` text NOT NULL,
	`user_id` integer NOT NULL,
	`made_by_id` integer NOT NULL,
	`accounts_hash` text NOT NULL,
	`salt` text NOT NULL,
	`made_at` text NOT NULL,
	`attempt_hash` text,
	`device_id` integer,
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`made_by_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action,
	FOREIGN KEY (`device_id`) REFERENCES `devices`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `followed_drivers` (
	`driver_id` integer PRIMARY KEY NOT NULL,
	`epoch` text NOT NULL,
	FOREIGN KEY (`driver_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `told_stops` (
	`driver_id` integer NOT NULL,
	`job_id` integer NOT NULL,
	`told` text,
	`sent_news` text,
	`revision` text,
	`state` text,
	`pending_news` text,
	`changed_at` text,
	`news_day` text,
	PRIMARY KEY(`driver_id`, `job_id`),
	FOREIGN KEY (`driver_id`) REFERENCES `followed_drivers`(`driver_id`) ON UPDATE no action ON DELETE no action,
	CONSTRAINT "told_stops_state" CHECK("told_stops"."state" in ('sent', 'on-phone', 'seen'))
);
--> statement-breakpoint
CREATE INDEX `told_stops_job` ON `told_stops` (`job_id`);--> statement-breakpoint
CREATE INDEX `told_stops_news` ON `told_stops` (`news_day`) WHERE news_day is not null;--> statement-breakpoint
ALTER TABLE `users` ADD `also_drives` integer DEFAULT false NOT NULL;