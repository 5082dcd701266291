import { useTranslation } from 'react-i18next';
import type { Driver } from '#shared/schemas/platform/users.ts';
import type { Job } from '#shared/schemas/work/jobs/job-record.ts';
import { jobStatuses } from '#shared/values/job-kinds.ts';
import { api } from '#common/api.ts';
import { StatusBadge } from '#office/components/display/badges.tsx';
import { refreshTopics } from '#office/lib/query-client.ts';
import { useAction } from '#office/lib/use-action.ts';
import { driversFor } from '../job-words.ts';
import { announceUndoneDryRun } from '../undone-dry-run.ts';
import classes from './list.module.css';

export type InlineChange = { before: Job; saved: Job };
type OnSaved = (change: InlineChange) => void;

/** Saves one field at once. The choice stays on screen until the list has caught up with it. */
function useInlineChange(job: Job, field: 'status' | 'assignedDriverId', failure: string, onSaved?: OnSaved) {
  const { t } = useTranslation();
  // Choosing the old status again would date it now, and move a finished job's revenue to today.
  const undo = useAction({
    run: ({ id, status, startTime, completionTime, cancelledTime, version }: Job) =>
      api.put('/api/jobs/:id', { params: { id }, body: { status, startTime, completionTime, cancelledTime, version } }),
    refresh: ['jobs'],
    success: { title: t('common.success'), message: t('jobs.updated') },
    failure,
  });
  const change = useAction({
    async run(value: string) {
      const body = field === 'status' ? { status: value } : { assignedDriverId: value || null };
      const saved = await api.put('/api/jobs/:id', { params: { id: job.id }, body, seen: { [field]: job[field] } });
      await refreshTopics(['jobs']);
      return { before: job, saved };
    },
    success: ({ before, saved }) => ({
      title: t('common.success'),
      message: t('jobs.updated'),
      // A dry run is more than a status, so setting the status back would not restore it.
      action:
        field === 'status' && !before.outcome
          ? { label: t('board.undo'), onClick: () => undo.mutate({ ...before, version: saved.version }) }
          : undefined,
    }),
    onSuccess({ before, saved }) {
      void announceUndoneDryRun(before, saved);
      onSaved?.({ before, saved });
    },
    failure,
  });
  return [change.isPending ? change.variables : String(job[field] ?? ''), change.mutate] as const;
}

export function StatusSelect({ job, onSaved }: { job: Job; onSaved: OnSaved }) {
  const { t } = useTranslation();
  const [status, setStatus] = useInlineChange(job, 'status', t('jobs.statusFailed'), onSaved);
  if (job.isLocked) return <StatusBadge status={job.status} outcome={job.outcome} />;
  return (
    <select
      aria-label={t('jobs.row.statusOf', { id: job.id })}
      className={classes.select}
      data-tone={job.outcome ? 'danger' : status}
      value={status}
      onChange={(event) => setStatus(event.currentTarget.value)}
    >
      {jobStatuses.map((each) => (
        <option key={each} value={each}>
          {job.outcome && each === 'cancelled' ? t('common.dryRun') : t(`common.jobStatuses.${each}`)}
        </option>
      ))}
    </select>
  );
}

export function DriverSelect({ job, drivers }: { job: Job; drivers: Driver[] }) {
  const { t } = useTranslation();
  const [driverId, setDriverId] = useInlineChange(job, 'assignedDriverId', t('jobs.driverFailed'));
  if (job.isLocked) return job.driverName ?? t('common.unassigned');
  return (
    <select
      aria-label={t('jobs.row.driverOf', { id: job.id })}
      className={classes.select}
      value={driverId}
      onChange={(event) => setDriverId(event.currentTarget.value)}
    >
      <option value="">{t('common.unassigned')}</option>
      {driversFor(job, drivers).map(({ value, label }) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </select>
  );
}
