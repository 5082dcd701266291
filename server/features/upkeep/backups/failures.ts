import { AppError } from '#shared/errors.ts';
import type { FailureCause } from '#shared/schemas/upkeep/backups.ts';
import type { TextValues } from '#shared/texts.ts';
import { isDiskFull, systemCode } from '#server/system-errors.ts';

const unreachable = /^(ENOENT|ENOTDIR|ENODEV|ENXIO|EIO|ESTALE|ETIMEDOUT|EHOST|ENET|UNKNOWN|SQLITE_(CANTOPEN|IOERR))/;
const readOnly = /^(EACCES|EPERM|EROFS|SQLITE_(READONLY|PERM))/;

export const unreachableError = (why: string) => Object.assign(new Error(why), { code: 'ENOENT' });

export function causeOf(error: unknown): FailureCause {
  const code = systemCode(error) ?? '';
  if (code === 'data_damaged') return 'damaged';
  if (code === 'disk_full' || isDiskFull(error)) return 'full';
  if (readOnly.test(code)) return 'readOnly';
  return unreachable.test(code) ? 'unreachable' : 'unknown';
}

export const failureText = (error: unknown, folder: string) =>
  ({ key: `backups.causes.${causeOf(error)}`, values: { folder } }) as const;

export function backupFailure(error: unknown, folder: string) {
  const code = causeOf(error) === 'full' ? 'disk_full' : 'backup_failed';
  return new AppError(code, { reason: failureText(error, folder), cause: error });
}

export function refusal(why: 'notABackup' | 'damaged' | 'newer', values: TextValues = {}) {
  return new AppError('backup_refused', { reason: { key: `backups.refused.${why}`, values } });
}
