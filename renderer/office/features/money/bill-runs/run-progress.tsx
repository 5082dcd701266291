import { Progress, Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import type { BillRunProgress } from '#shared/schemas/money/bill-runs.ts';
import { Section } from '#office/components/pages/section.tsx';
import { formatNumber } from '#office/lib/format.ts';

export function RunProgress({ running }: Partial<BillRunProgress>) {
  const { t } = useTranslation();
  const { done = 0, total = 0, startedByName: name } = running ?? {};
  const title = t('billRuns.progress.title');
  return (
    <Section title={title} description={t('billRuns.progress.hint')}>
      <Progress size="lg" aria-label={title} value={total ? (100 * done) / total : 0} />
      <Text role="status">
        {total
          ? t('billRuns.progress.count', { done: formatNumber(done), total: formatNumber(total), name })
          : t('billRuns.working')}
      </Text>
    </Section>
  );
}
