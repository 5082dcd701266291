import { Button } from '@mantine/core';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Job } from '#shared/schemas/work/jobs/job-record.ts';
import { weightRule } from '#shared/values/job-kinds.ts';
import { AdjustDialog } from './adjust-dialog.tsx';
import { billedWeightText } from './weight-words.ts';

export default function CorrectWeight({ job }: { job: Job }) {
  const { t } = useTranslation();
  const [isOpen, setOpen] = useState(false);
  if (job.status !== 'completed' || weightRule(job.type) === 'none') return null;
  return (
    <>
      <Button size="xs" variant="default" onClick={() => setOpen(true)}>
        {t('adjustments.adjustWeight')}
      </Button>
      {isOpen && (
        <AdjustDialog jobId={job.id} onClose={() => setOpen(false)}>
          {billedWeightText(t, job.weightLbs)}
        </AdjustDialog>
      )}
    </>
  );
}
