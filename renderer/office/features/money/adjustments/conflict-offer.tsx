import { Alert } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import type { Conflict } from '#shared/schemas/dispatch/conflicts.ts';
import { useBooks } from '#office/features/money/books/index.ts';
import { useCan } from '#office/lib/session.ts';
import { LateWeightRow } from './late-weight-row.tsx';
import { useLateWeights } from './use-late-weights.ts';

/** Dispatch cannot accept work on a billed job, and might dismiss a weight that is worth money. */
export default function ConflictOffer({ conflict: { id, jobId, cause, weightLbs } }: { conflict: Conflict }) {
  const { t } = useTranslation();
  const can = useCan();
  const { isInUse } = useBooks();
  if (!isInUse || jobId === null || weightLbs === null) return null;
  if (can('billing.manage')) return <Offer conflictId={id} jobId={jobId} />;
  return cause === 'billed' && <Alert role="note">{t('adjustments.late.askBilling')}</Alert>;
}

function Offer({ conflictId, jobId }: { conflictId: number; jobId: number }) {
  const { t } = useTranslation();
  const late = useLateWeights(jobId).find((each) => each.conflictId === conflictId);
  if (!late) return null;
  return (
    <Alert role="note" title={t('adjustments.late.noReopening')}>
      <LateWeightRow late={late} />
    </Alert>
  );
}
