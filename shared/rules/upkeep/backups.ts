import type { Backup } from '../../schemas/upkeep/backups.ts';
import { wallTimeAt } from '../../values/dates.ts';

type Dated = Pick<Backup, 'createdAt' | 'reason' | 'timeZone'>;

const periods = [
  { prefixLength: 'YYYY-MM-DDTHH'.length, kept: 24 },
  { prefixLength: 'YYYY-MM-DD'.length, kept: 30 },
  { prefixLength: 'YYYY-MM'.length, kept: 12 },
];
const OCCASIONAL_KEPT = 10;

/**
 * The backups that thinning lets go, of those given with the one made last first. Only hours, days and months that
 * have a backup are counted, so neither a long holiday nor a wrong clock can age them all out.
 */
export function surplusBackups<Item extends Dated>(backups: Item[]) {
  // What someone made from the command line is theirs to delete.
  const thinned = backups.filter(({ reason }) => reason !== 'command');
  const keep = new Set(thinned.filter(({ reason }) => reason !== 'automatic').slice(0, OCCASIONAL_KEPT));

  for (const { prefixLength, kept } of periods) {
    const seen = new Set<string>();
    let previous: string | undefined;
    for (const backup of thinned) {
      const period = wallTimeAt(backup.createdAt, backup.timeZone).slice(0, prefixLength);
      seen.add(period);
      // A period that comes round again was named by a wrong clock one of the two times, so both stay.
      if (seen.size <= kept && period !== previous) keep.add(backup);
      previous = period;
    }
  }
  return thinned.filter((backup) => !keep.has(backup));
}

/** When it was made, on its own company's clock: a new PC has no settings yet. */
export function backupTime({ createdAt, timeZone }: Dated) {
  return new Date(createdAt).toLocaleString('en-US', {
    timeZone,
    month: '2-digit',
    day: '2-digit',
    year: 'numeric',
    hour: 'numeric',
    minute: '2-digit',
  });
}

/** Fills the text `backups.summary`. */
export const backupSummary = (backup: Backup) => ({
  company: backup.companyName || 'Hauldesk',
  time: backupTime(backup),
  jobs: backup.counts.jobs.toLocaleString('en-US'),
  customers: backup.counts.customers.toLocaleString('en-US'),
  files: backup.counts.files.toLocaleString('en-US'),
});
