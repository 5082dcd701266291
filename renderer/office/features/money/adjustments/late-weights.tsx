import { Button } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import type { LateWeight } from '#shared/schemas/money/adjustments.ts';
import { api } from '#common/api.ts';
import { confirm } from '#office/components/dialogs/confirm.tsx';
import { Section } from '#office/components/pages/section.tsx';
import { useAction } from '#office/lib/use-action.ts';
import { LateWeightRow } from './late-weight-row.tsx';
import { useLateWeights } from './use-late-weights.ts';
import { tonsText } from './weight-words.ts';

export default function LateWeights() {
  const { t } = useTranslation();
  const weights = useLateWeights();
  if (weights.length === 0) return null;
  return (
    <Section title={t('adjustments.late.title')} description={t('adjustments.late.description')}>
      {weights.map((late) => (
        <LateWeightRow key={late.conflictId} late={late}>
          {late.photoUrls.map((url) => (
            <Button key={url} component="a" href={url} target="_blank" size="xs" variant="subtle">
              {t('adjustments.late.photo')}
            </Button>
          ))}
          {late.isTicketOnly && <KeepBill late={late} />}
        </LateWeightRow>
      ))}
    </Section>
  );
}

function KeepBill({ late: { conflictId: id, weightLbs } }: { late: LateWeight }) {
  const { t } = useTranslation();
  const dismiss = useAction({
    run: () => api.post('/api/adjustments/late-weights/:id/dismiss', { params: { id }, body: { weightLbs } }),
    refresh: ['jobs', 'conflicts'],
    failure: t('conflicts.failed'),
  });
  const label = t('extras.late.keepBill');

  async function askAndDismiss() {
    const question = { title: tonsText(t, weightLbs), message: t('adjustments.late.keepBillHint') };
    if (await confirm({ ...question, confirmLabel: label })) dismiss.mutate();
  }
  return (
    <Button size="xs" variant="default" onClick={() => void askAndDismiss()}>
      {label}
    </Button>
  );
}
