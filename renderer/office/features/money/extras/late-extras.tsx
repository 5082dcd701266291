import { Stack } from '@mantine/core';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { LateExtraRecord } from '#shared/schemas/money/extras.ts';
import { apiUrl } from '#common/api-request.ts';
import { Pager } from '#office/components/lists/pager.tsx';
import { Section } from '#office/components/pages/section.tsx';
import { AdjustDialog } from '#office/features/money/adjustments/index.ts';
import { ReopenDialog, useInBooks } from '#office/features/money/billing/index.ts';
import { usePagedList } from '#office/lib/use-paged-list.ts';
import { useChangeParams } from '#office/lib/use-url-state.ts';
import { lateName } from './extra-words.ts';
import { LateExtraRow } from './late-extra-row.tsx';
import { MoveExtraDialog } from './move-extra-dialog.tsx';

const PAGE_SIZE = 10;

export default function LateExtras() {
  const { t } = useTranslation();
  const changeParams = useChangeParams();
  const list = usePagedList({
    topic: 'billing',
    url: apiUrl('/api/late-extras'),
    inUrl: false,
    firstPageSize: String(PAGE_SIZE),
  });
  // Not in its row, which is gone as soon as the job has taken the extra.
  const [reopening, setReopening] = useState<LateExtraRecord>();
  const [moving, setMoving] = useState<LateExtraRecord>();
  const [adjusting, setAdjusting] = useState<LateExtraRecord>();
  const inBooks = useInBooks(list.rows.flatMap(({ job }) => job ?? []));

  return (
    <>
      {list.rows.length > 0 && (
        <Section title={t('extras.late.title')} description={t('extras.late.description')}>
          <Stack component="ul" gap="sm" m={0} p={0}>
            {list.rows.map((late) => (
              <LateExtraRow
                key={late.id}
                late={late}
                onReopen={() => setReopening(late)}
                onMove={() => setMoving(late)}
                onAdjust={
                  late.cause === 'billed' && late.job && inBooks(late.job) ? () => setAdjusting(late) : undefined
                }
              />
            ))}
          </Stack>
          {(list.total ?? 0) > PAGE_SIZE && <Pager list={list} />}
        </Section>
      )}
      {reopening?.job && (
        <ReopenDialog
          job={reopening.job}
          reason={t('extras.late.reason', { name: lateName(t, reopening, reopening.billedQuantity) })}
          onClose={() => setReopening(undefined)}
          onReopened={() => changeParams({ reconcile: String(reopening.job?.id) })}
        />
      )}
      {adjusting?.job && (
        <AdjustDialog
          jobId={adjusting.job.id}
          source={{ lateExtraId: adjusting.id }}
          onClose={() => setAdjusting(undefined)}
        >
          {t('extras.late.reason', { name: lateName(t, adjusting, adjusting.billedQuantity) })}
        </AdjustDialog>
      )}
      {moving && <MoveExtraDialog late={moving} onClose={() => setMoving(undefined)} />}
    </>
  );
}
