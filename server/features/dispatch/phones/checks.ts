import { and, eq, exists, isNull, lt, notBetween, or } from 'drizzle-orm';
import { addDays, dayAt } from '#shared/values/dates.ts';
import { DAY_MS } from '#shared/values/durations.ts';
import { counted, idle, type Check } from '#server/checks.ts';
import { isOpenJob, jobs } from '#server/db/schema/jobs.ts';
import { users } from '#server/db/schema/users.ts';
import { certificateStatus, renewCertificate } from '#server/http/tls/listener.ts';

// The server renews 45 days ahead by itself, so getting this close means that renewing fails.
const EXPIRY_WARNING_DAYS = 30;

export const phoneChecks: Check[] = [
  {
    id: 'certificate',
    category: 'sync',
    link: '/monitoring#autonomous',
    symptoms: /certifica|https|secure|phone|sync|segur[oa]|telefono|celular|sincron/,
    minutesToFix: 5,
    measure(services, { now }) {
      const certificate = certificateStatus(services);
      if (!certificate) return idle('notInUse');
      const days = Math.max(0, Math.ceil((certificate.expiresAt.getTime() - now.getTime()) / DAY_MS));
      return {
        figures: { days },
        finding: days < EXPIRY_WARNING_DAYS && {
          severity: days === 0 ? 'critical' : 'high',
          repair: { name: 'certificate', run: () => renewCertificate(services) },
        },
      };
    },
  },
  {
    id: 'silentPhones',
    category: 'sync',
    link: '/phones',
    symptoms: /phone|sync|offline|telefono|celular|sincron/,
    minutesToFix: 10,
    measure(_services, { db, now, timeZone }) {
      const tomorrow = addDays(dayAt(now, timeZone), 1);
      const dueWork = db
        .select({ id: jobs.id })
        .from(jobs)
        .where(and(isOpenJob, eq(jobs.assignedDriverId, users.id), lt(jobs.scheduledAt, tomorrow)));
      const inDays = (days: number) => new Date(now.getTime() + days * DAY_MS).toISOString();
      // A sync dated ahead by a wrong clock proves nothing.
      const isSilent = or(isNull(users.lastSyncAt), notBetween(users.lastSyncAt, inDays(-1), inDays(1)));
      const drivers = db
        .select({ id: users.id, name: users.name })
        .from(users)
        .where(and(isNull(users.deletedAt), isSilent, exists(dueWork)))
        .all();
      return counted(drivers.length, {
        severity: 'medium',
        subjects: drivers.map(({ id, name }) => ({ label: name, link: `/jobs?driverId=${id}` })),
      });
    },
  },
];
