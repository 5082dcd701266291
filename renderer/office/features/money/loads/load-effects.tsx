import { Table, Text } from '@mantine/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import type { ReclassifyInput } from '#shared/schemas/money/loads.ts';
import { formatAmount } from '#shared/values/money.ts';
import { api } from '#common/api.ts';
import { errorMessage } from '#office/lib/error-message.ts';

const figures = ['extraTons', 'total', 'dumpCost'] as const;

/** A job's bill and dump cost, now and once `choice` is saved. */
export function LoadEffects({ jobId, choice }: { jobId: number; choice: ReclassifyInput }) {
  const { t } = useTranslation();
  const preview = useQuery({
    queryKey: ['billing', 'load', jobId, choice],
    queryFn: ({ signal }) => api.post('/api/jobs/:id/load/preview', { params: { id: jobId }, body: choice, signal }),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  if (preview.error) return <Text c="red">{errorMessage(preview.error)}</Text>;

  const { before, after } = preview.data ?? {};
  const shown = (amount?: string | null) => (amount === null ? t('loads.noCost') : amount && formatAmount(amount));
  return (
    <Table aria-label={t('loads.effects')} aria-live="polite" aria-busy={preview.isFetching} layout="fixed">
      <Table.Thead>
        <Table.Tr>
          <Table.Td w="46%" />
          <Table.Th ta="right">{t('loads.before')}</Table.Th>
          <Table.Th ta="right">{t('loads.after')}</Table.Th>
        </Table.Tr>
      </Table.Thead>
      <Table.Tbody>
        {figures.map((figure) => (
          <Table.Tr key={figure}>
            <Table.Td>{t(`loads.figures.${figure}`)}</Table.Td>
            <Table.Td ta="right">{shown(before?.[figure])}</Table.Td>
            <Table.Td ta="right" fw={before?.[figure] === after?.[figure] ? undefined : 700}>
              {shown(after?.[figure])}
            </Table.Td>
          </Table.Tr>
        ))}
      </Table.Tbody>
    </Table>
  );
}
