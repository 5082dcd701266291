import { z } from 'zod';
import { flag, instant, line, note, requiredLine } from '../fields.ts';
import { timeZone } from '../platform/settings.ts';
import { password, username } from '../platform/users.ts';

const backupReason = z.enum(['automatic', 'manual', 'command', 'before-import', 'before-upgrade', 'before-restore']);
export type BackupReason = z.infer<typeof backupReason>;

export const backupRecord = z.object({
  path: z.string(),
  createdAt: instant,
  reason: backupReason,
  companyName: z.string(),
  timeZone,
  counts: z.object({ jobs: z.int(), customers: z.int(), files: z.int() }),
});
export type Backup = z.infer<typeof backupRecord>;

const progressRecord = z.object({ step: z.enum(['database', 'files']), done: z.int(), total: z.int() });
export type Progress = z.infer<typeof progressRecord>;

/** Null while no backup or restore is under way. */
export const progressReply = z.object({ progress: progressRecord.nullable() });

const failureCause = z.enum(['unreachable', 'full', 'readOnly', 'damaged', 'unknown']);
export type FailureCause = z.infer<typeof failureCause>;

export const placeStatus = z.object({
  folder: z.string(),
  lastSuccessAt: instant.nullable(),
  /** Null again after the next success. */
  failure: z.object({ at: instant, cause: failureCause }).nullable(),
});
export type PlaceStatus = z.infer<typeof placeStatus>;

export const backupOverview = progressReply.extend({
  local: placeStatus,
  second: placeStatus.nullable(),
  disk: z.object({ freeBytes: z.number(), totalBytes: z.number(), isLow: z.boolean() }),
  recoveryCodeMadeAt: instant.nullable(),
});
export type BackupOverview = z.infer<typeof backupOverview>;

const folderPath = note.min(1);

export const secondPlaceInput = z.object({ folder: folderPath });
export const secondPlaceReply = z.object({ folder: z.string(), isOnSameDisk: z.boolean() });

/** Stands in for a session during first-run set-up. */
export const setupAccess = z.object({ setupToken: line.optional() });
export const folderInput = setupAccess.extend({ path: folderPath.optional() });
export const restoreInput = setupAccess.extend({ path: folderPath, skipDamagedFiles: flag.optional() });

/** With no `path`, the folders are the PC's disks and the user's home. */
export const folderListing = z.object({
  path: z.string().nullable(),
  parent: z.string().nullable(),
  folders: z.array(z.object({ name: z.string(), path: z.string() })),
});
export type FolderListing = z.infer<typeof folderListing>;

export const recoveryCodeReply = z.object({ code: z.string() });

export const recoverInput = z.object({ username, code: requiredLine, newPassword: password });
export type RecoverInput = z.infer<typeof recoverInput>;
