import { Button, Stack, Text } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { priceCentsOf } from '#shared/rules/money/billing.ts';
import { isNeverBilled } from '#shared/rules/money/draft-bill.ts';
import type { ExtraRecord } from '#shared/schemas/money/extras.ts';
import type { Job } from '#shared/schemas/work/jobs/job-record.ts';
import { api } from '#common/api.ts';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { Section } from '#office/components/pages/section.tsx';
import { AddExtraDialog } from './add-extra-dialog.tsx';
import { ExtraRow } from './extra-row.tsx';
import { lateName } from './extra-words.ts';
import { useFeesToAdd } from './fee-select.tsx';
import { QuantityDialog } from './quantity-dialog.tsx';

/** Out of sight while the job has no extra and none can be added. */
export default function JobExtras({ job }: { job: Job }) {
  const { t } = useTranslation();
  const [isAdding, setAdding] = useState(false);
  // Not in its row, which goes with its typing when someone else takes the extra back.
  const [edited, setEdited] = useState<ExtraRecord>();
  const canAdd = useFeesToAdd().length > 0 && !isNeverBilled({ ...job, priceCents: priceCentsOf(job) });
  const extras = useQuery({
    queryKey: ['jobs', job.id, 'extras'],
    queryFn: ({ signal }) => api.get('/api/jobs/:id/extras', { params: { id: job.id }, signal }),
    enabled: job.extras !== undefined,
  });
  if (!canAdd && !job.extras && !job.lateExtras) return null;

  const addButton = canAdd && (
    <Button size="xs" variant="default" leftSection={<IconPlus size={14} />} onClick={() => setAdding(true)}>
      {t('extras.add')}
    </Button>
  );

  return (
    <Section title={t('extras.title')} actions={addButton}>
      {job.extras && (
        <QueryState query={extras}>
          {(rows) => (
            <Stack component="ul" gap={6} m={0} p={0}>
              {rows.map((extra) => (
                <ExtraRow key={extra.id} job={job} extra={extra} onEdit={() => setEdited(extra)} />
              ))}
            </Stack>
          )}
        </QueryState>
      )}
      {job.lateExtras?.map((late) => (
        <div key={late.uuid}>
          <Text fw={500}>{lateName(t, late, job.extras?.find(({ uuid }) => uuid === late.uuid)?.quantity)}</Text>
          <Text size="xs" c="dimmed">
            {t('extras.late.waits')}
          </Text>
        </div>
      ))}
      {isAdding && <AddExtraDialog job={job} onClose={() => setAdding(false)} />}
      {edited && <QuantityDialog jobId={job.id} extra={edited} onClose={() => setEdited(undefined)} />}
    </Section>
  );
}
