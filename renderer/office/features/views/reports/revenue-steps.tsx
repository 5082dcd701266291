import { Card, SimpleGrid, Table } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { bookFigures, type InvoicedDifference, type ReportSummary } from '#shared/schemas/views/reports.ts';
import { formatCents, fromAmount, totalCents } from '#shared/values/money.ts';

type Step = { label: string; cents: number };

/** What makes up the revenue, and how it comes to differ from what was invoiced. */
export function RevenueSteps({ totals, difference }: { totals: ReportSummary; difference: InvoicedDifference }) {
  const { t } = useTranslation();
  const revenue = { label: t('reports.figures.revenue'), cents: fromAmount(totals.revenue) };
  const besideJobs = bookFigures.map((name) => ({
    label: t(`reports.figures.${name}`),
    cents: fromAmount(totals[name] ?? '0'),
  }));
  const step = (name: keyof InvoicedDifference, sign = 1) => ({
    label: t(`reports.steps.${name}`),
    cents: sign * fromAmount(difference[name]),
  });

  return (
    <SimpleGrid cols={{ base: 1, sm: 2 }}>
      <Sum
        title={t('reports.steps.madeOf')}
        first={{ label: t('reports.figures.jobs'), cents: revenue.cents - totalCents(besideJobs) }}
        steps={besideJobs}
        result={revenue}
      />
      <Sum
        title={t('reports.steps.toInvoiced')}
        first={revenue}
        steps={[step('outsideBooks', -1), step('waiting', -1), step('inOtherPeriods', -1), step('ofOtherDays')]}
        result={step('invoiced')}
      />
    </SimpleGrid>
  );
}

function Sum({ title, first, steps, result }: { title: string; first: Step; steps: Step[]; result: Step }) {
  return (
    <Card withBorder py="xs">
      <Table captionSide="top" verticalSpacing={2} horizontalSpacing={0} withRowBorders={false}>
        <Table.Caption ta="left" mb={4}>
          {title}
        </Table.Caption>
        <Table.Tbody>
          {[first, ...steps.filter(({ cents }) => cents !== 0), result].map((step) => (
            <Table.Tr key={step.label} fw={step === result ? 600 : 400}>
              <Table.Td>{step.label}</Table.Td>
              <Table.Td ta="right" pl="sm" style={{ whiteSpace: 'nowrap' }}>
                {formatCents(step.cents)}
              </Table.Td>
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
    </Card>
  );
}
