import { Anchor, Group, Paper, SimpleGrid, Stack, Text, Title } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import type { Site } from '#shared/schemas/records/customers.ts';
import { formatPhone } from '#shared/values/phone.ts';
import { mapsUrl } from '#common/maps-url.ts';
import { ToneBadge } from '#office/components/display/badges.tsx';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { useSites } from './queries.ts';

export function SiteList({ customerId }: { customerId: number }) {
  const { t } = useTranslation();
  const sites = useSites(customerId);
  return (
    <Stack gap="xs">
      <Title order={3}>{t('customers.sites.title')}</Title>
      <QueryState query={sites} empty={<Text c="dimmed">{t('customers.sites.empty')}</Text>}>
        {(rows) => (
          <SimpleGrid cols={{ base: 1, sm: 2 }} spacing="xs">
            {rows.map((site) => (
              <SiteCard key={site.id} site={site} />
            ))}
          </SimpleGrid>
        )}
      </QueryState>
    </Stack>
  );
}

function SiteCard({ site }: { site: Site }) {
  const { t } = useTranslation();
  const details = [site.siteName, site.contactName, site.contactPhone && formatPhone(site.contactPhone)];
  return (
    <Paper withBorder p="sm">
      <Group justify="space-between" align="flex-start" wrap="nowrap" gap="xs">
        <Anchor size="sm" fw={500} href={mapsUrl(site.address)} target="_blank" rel="noreferrer">
          {site.address}
        </Anchor>
        {site.isDefault && <ToneBadge tone="brand">{t('customers.sites.default')}</ToneBadge>}
      </Group>
      <Text size="xs" c="dimmed">
        {details.filter(Boolean).join(' · ')}
      </Text>
      {site.notes && (
        <Text size="xs" mt={4} style={{ whiteSpace: 'pre-wrap' }}>
          {site.notes}
        </Text>
      )}
    </Paper>
  );
}
