import { Alert, Button, Group, List, Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { apiUrl } from '#common/api-request.ts';
import { api } from '#common/api.ts';
import type { SitePair } from './site-merge-dialog.tsx';

const SHOWN_PAIRS = 3;

/** Points out a customer's sites that look like one place, whichever page of the list they are on. */
export function SamePlaces({ customerId, onMerge }: { customerId: number; onMerge: (pair: SitePair) => void }) {
  const { t } = useTranslation();
  const url = apiUrl('/api/customers/:id/sites/merge-candidates', { params: { id: customerId } });
  const { data } = useQuery({
    queryKey: ['customers', customerId, 'same-places'],
    queryFn: ({ signal }) => api.readPage(url, { limit: SHOWN_PAIRS, count: true }, { signal }),
  });
  if (!data?.total) return null;

  return (
    <Alert role="note" color="yellow" p="sm" title={t('merge.sites.alike')}>
      <Stack gap={6}>
        {data.rows.map(({ site, duplicate }) => (
          <Group key={`${site.id} ${duplicate.id}`} justify="space-between" gap="xs" wrap="nowrap">
            <List size="sm" style={{ overflowWrap: 'anywhere' }}>
              <List.Item>{site.address}</List.Item>
              <List.Item>{duplicate.address}</List.Item>
            </List>
            <Button size="compact-sm" variant="default" flex="none" onClick={() => onMerge({ kept: site, duplicate })}>
              {t('merge.open')}
            </Button>
          </Group>
        ))}
        {data.hasMore && <Text size="xs">{t('merge.sites.more', { count: data.total - SHOWN_PAIRS })}</Text>}
      </Stack>
    </Alert>
  );
}
