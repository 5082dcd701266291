import { useTranslation } from 'react-i18next';
import type { Job } from '#shared/schemas/work/jobs/job-record.ts';
import { ClashNotice } from '#office/components/forms/clash-notice.tsx';
import { ChangeList } from '../change-list.tsx';
import { WhoAsked } from '../who-asked.tsx';
import { AccountNotices } from './account-fields.tsx';
import { mustAskWhoMoved, readyDateAfter } from './moved-day.ts';
import { PlaceFields } from './place-fields.tsx';
import { ProgressFields } from './progress-fields.tsx';
import { QuotedDialog } from './quoted-dialog.tsx';
import { RecurrenceFields } from './recurrence-fields.tsx';
import { SeriesFields } from './series-fields.tsx';
import { TermsFields } from './terms-fields.tsx';
import { useBoxThere } from './use-box-there.ts';
import { useEditForm } from './use-edit-form.ts';
import { WorkFields } from './work-fields.tsx';

export function EditJobDialog({ job, onClose }: { job: Job; onClose: () => void }) {
  const { t } = useTranslation();
  const { form, quote, account, seen, seenValues, theirChanges } = useEditForm(job, onClose);
  const box = useBoxThere(form, seen);

  return (
    <QuotedDialog
      form={form}
      quote={quote}
      job={seen}
      title={t('jobs.details.editTitle', { id: job.id })}
      submitLabel={t('common.saveChanges')}
      onClose={onClose}
    >
      {theirChanges && !form.isPending && (
        <ClashNotice title={t('jobs.form.stale')} message={t('jobs.form.staleHint')}>
          <ChangeList changes={theirChanges} />
        </ClashNotice>
      )}
      <PlaceFields form={form} job={seen} hasFocus={false} />
      <AccountNotices form={form} account={account} />
      <WorkFields form={form} job={job} box={box} material={account.material} hasFocus>
        {mustAskWhoMoved(form.values, seenValues) && (
          <WhoAsked day={form.values.scheduledDate} {...form.getInputProps('movedBy')} />
        )}
      </WorkFields>
      <TermsFields form={form} job={seen} quote={quote} account={account} />
      <ProgressFields form={form} job={seen} readyDate={readyDateAfter(form.values, seenValues)} />
      {seenValues.isRecurring ? (
        <SeriesFields jobId={job.id} form={form} seen={seenValues} />
      ) : (
        <RecurrenceFields form={form} />
      )}
    </QuotedDialog>
  );
}
