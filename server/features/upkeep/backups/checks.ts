import type { PlaceStatus } from '#shared/schemas/upkeep/backups.ts';
import type { Severity } from '#shared/schemas/upkeep/monitoring.ts';
import { HOUR_MS } from '#shared/values/durations.ts';
import { counted, idle, photoSymptoms, type Check, type Reading } from '#server/checks.ts';
import type { Services } from '#server/services.ts';
import { findLostFiles } from './recorded-files.ts';
import { backupStatus } from './status.ts';
import { takeBackup } from './take-backup.ts';

// Even an idle day gets a backup every 24 hours.
const STALE_HOURS = 26;

function readPlace(services: Services, { folder, lastSuccessAt, failure }: PlaceStatus, ifFailed: Severity): Reading {
  const repair = { name: 'backup', run: () => takeBackup(services, 'manual') } as const;
  if (failure) {
    return {
      note: 'monitoring.backupFailed',
      finding: { severity: ifFailed, fix: { key: `backups.causes.${failure.cause}`, values: { folder } }, repair },
    };
  }
  if (!lastSuccessAt) return idle('notYet');

  const hours = Math.max(0, Number(((services.clock().getTime() - Date.parse(lastSuccessAt)) / HOUR_MS).toFixed(1)));
  return { figures: { hours }, finding: hours > STALE_HOURS && { severity: 'high', repair } };
}

const backupCheckDefaults = {
  category: 'database',
  link: '/settings/backups',
  symptoms: /back ?up|\busb\b|respaldo|copia/,
  minutesToFix: 10,
} as const;

/** A failure shows in the status, which the check then reads. */
const tryBackup = (services: Services) => Promise.allSettled([takeBackup(services, 'manual')]);

export const backupChecks: Check[] = [
  {
    ...backupCheckDefaults,
    id: 'localBackup',
    onResolve: tryBackup,
    measure: (services) => readPlace(services, backupStatus(services).local, 'critical'),
  },
  {
    ...backupCheckDefaults,
    id: 'secondBackup',
    onResolve: async (services) => backupStatus(services).second && tryBackup(services),
    measure(services) {
      const { second } = backupStatus(services);
      if (second) return readPlace(services, second, 'high');
      return {
        note: 'monitoring.checks.secondBackup.none',
        finding: { severity: 'low', fix: 'monitoring.checks.secondBackup.fixNone' },
      };
    },
  },
  {
    id: 'lostFiles',
    category: 'photos',
    link: '/settings/backups',
    symptoms: photoSymptoms,
    minutesToFix: 30,
    isDeep: true,
    async measure({ db, folder, stopping }) {
      const lost = await findLostFiles(db, folder, { signal: stopping });
      return counted(lost.length, { severity: 'high' });
    },
  },
];
