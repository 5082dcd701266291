import { Button, Group, Stack, Title } from '@mantine/core';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { numberFieldsOf, numberLabel } from '#shared/rules/work/job-containers.ts';
import type { Job } from '#shared/schemas/work/jobs/job-record.ts';
import { Fact, Facts } from '#office/components/display/facts.tsx';
import { NumbersDialog, useNumbersBoxes } from '#office/features/work/jobs/index.ts';
import { useCan } from '#office/lib/session.ts';
import { SurprisesOf } from './surprises-of.tsx';

/** The painted numbers in a job's dialog. A company that numbers no boxes sees nothing. */
export default function JobNumbers({ job }: { job: Job }) {
  const { t } = useTranslation();
  const mayWrite = useCan()('dispatch.write');
  const [isEditing, setEditing] = useState(false);
  const fields = numberFieldsOf(job);
  const hasNumbers = fields.some((field) => job[field]);
  const isDone = job.status === 'completed' && fields.length > 0;
  const isShown = useNumbersBoxes(isDone && !hasNumbers) || hasNumbers;
  if (!isShown && !job.containersOnSite) return null;

  return (
    <Stack gap={6}>
      <Group gap="sm">
        <Title order={3}>{t('containers.job.title')}</Title>
        {mayWrite && isShown && (
          <Button size="compact-xs" variant="default" onClick={() => setEditing(true)}>
            {t(hasNumbers ? 'containers.job.correct' : 'containers.job.enter')}
          </Button>
        )}
      </Group>
      <Facts columns={4}>
        <Fact label={t('containers.job.expected')}>{job.containersOnSite?.[0]}</Fact>
        <Fact label={t('containers.job.alsoThere')}>{job.containersOnSite?.slice(1).join(', ')}</Fact>
        {fields.map((field) => (
          <Fact key={field} label={t(numberLabel(job.type, field))}>
            {job[field] ?? (isDone && t('containers.job.notGiven'))}
          </Fact>
        ))}
      </Facts>
      {isShown && <SurprisesOf jobId={job.id} />}
      {isEditing && <NumbersDialog job={job} onClose={() => setEditing(false)} />}
    </Stack>
  );
}
