import { t } from 'i18next';
import type { Job } from '#shared/schemas/work/jobs/job-record.ts';
import { api } from '#common/api.ts';
import { toast } from '#office/lib/toast.tsx';

/** After a save that undid a dry run, says what became of its follow-up. */
export async function announceUndoneDryRun(before: Job, saved: Job) {
  if (!before.outcome || saved.outcome) return;
  try {
    const { jobId } = await api.get('/api/jobs/:id/follow-up', { params: { id: saved.id } });
    if (jobId === null) {
      toast.success({ title: t('conflicts.followUp.withdrawn'), message: t('conflicts.followUp.withdrawnDetail') });
    } else {
      toast.warning({
        title: t('conflicts.followUp.stands', { id: jobId }),
        message: t('conflicts.followUp.standsDetail'),
      });
    }
  } catch (error) {
    toast.failure(t('common.error'), error);
  }
}
