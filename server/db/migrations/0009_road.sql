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
ALTER TABLE `users` ADD `also_drives` integer DEFAULT false NOT NULL;