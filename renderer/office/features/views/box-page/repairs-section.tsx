import { Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { formatAmount } from '#shared/values/money.ts';
import { DataTable } from '#office/components/lists/data-table.tsx';
import { Section } from '#office/components/pages/section.tsx';
import { useFormat } from '#office/lib/use-format.ts';
import { useBoxSummary } from './queries.ts';

export function RepairsSection({ id }: { id: number }) {
  const { t } = useTranslation();
  const format = useFormat();
  const summary = useBoxSummary(id).data;
  if (!summary?.repairs.length) return null;

  return (
    <Section
      title={t('boxPage.repairs.title')}
      description={t('boxPage.repairs.total', { amount: formatAmount(summary.repairCost) })}
    >
      <DataTable
        label={t('boxPage.repairs.title')}
        rows={summary.repairs}
        rowKey={(repair) => summary.repairs.indexOf(repair)}
        columns={[
          {
            header: t('boxPage.repairs.what'),
            card: 'title',
            cell: ({ notes }) => <Text style={{ whiteSpace: 'pre-wrap' }}>{notes.join('\n')}</Text>,
          },
          { header: t('boxPage.repairs.sent'), nowrap: true, cell: ({ from }) => from && format.instantDay(from) },
          {
            header: t('boxPage.repairs.back'),
            nowrap: true,
            cell: ({ until }) => (until ? format.instantDay(until) : t('boxPage.repairs.notYet')),
          },
          { header: t('boxPage.repairs.cost'), align: 'right', cell: ({ cost }) => cost && formatAmount(cost) },
        ]}
      />
    </Section>
  );
}
