import { Button, Group, Stack, Text, Title } from '@mantine/core';
import { useInfiniteQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import type { PastExport } from '#shared/schemas/money/quickbooks.ts';
import { formatAmount } from '#shared/values/money.ts';
import { apiUrl } from '#common/api-request.ts';
import { api } from '#common/api.ts';
import { ExportButton } from '#office/components/lists/export-button.tsx';
import { useFormat } from '#office/lib/use-format.ts';

const FIRST_SHOWN = 2;
const MORE_SHOWN = 20;

export function PastExports() {
  const { t } = useTranslation();
  const past = useInfiniteQuery({
    queryKey: ['billing', 'quickbooks-exports'],
    initialPageParam: 0,
    queryFn: ({ pageParam: offset, signal }) =>
      api.readPage(apiUrl('/api/exports/quickbooks'), { offset, limit: offset ? MORE_SHOWN : FIRST_SHOWN }, { signal }),
    getNextPageParam: ({ hasMore, rows }, _pages, offset) => (hasMore ? offset + rows.length : undefined),
  });
  const rows = past.data?.pages.flatMap((page) => page.rows) ?? [];
  if (rows.length === 0) return null;

  return (
    <Stack gap={6}>
      <Title order={3}>{t('quickbooks.past.title')}</Title>
      {rows.map((row) => (
        <PastExportRow key={row.id} past={row} />
      ))}
      {past.hasNextPage && (
        <Button size="compact-sm" variant="subtle" mr="auto" onClick={() => void past.fetchNextPage()}>
          {t('quickbooks.past.more')}
        </Button>
      )}
    </Stack>
  );
}

function PastExportRow({ past }: { past: PastExport }) {
  const { t } = useTranslation();
  const format = useFormat();
  const facts = [format.instant(past.createdAt), past.by, formatAmount(past.total)];
  return (
    <Group gap="xs" style={{ rowGap: 2 }}>
      <Stack gap={0} flex="1 1 14rem" miw={0}>
        <Text>{facts.filter(Boolean).join(' · ')}</Text>
        <Text size="xs" c="dimmed" lineClamp={2}>
          {t(`quickbooks.formats.${past.format}`)}: {past.invoiceNumbers.join(', ')}
        </Text>
      </Stack>
      <ExportButton
        url={apiUrl('/api/exports/quickbooks/:id', { params: { id: past.id } })}
        label={t('quickbooks.past.download')}
      />
    </Group>
  );
}
