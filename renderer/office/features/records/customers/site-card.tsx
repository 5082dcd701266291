import { Anchor, Button, Group, Paper, Stack, Text } from '@mantine/core';
import { IconArrowMerge, IconPencil, IconPlus, IconTrash } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import type { Site } from '#shared/schemas/records/customers.ts';
import { formatPhone } from '#shared/values/phone.ts';
import { api } from '#common/api.ts';
import { mapsUrl } from '#common/maps-url.ts';
import { confirmDelete } from '#office/components/dialogs/confirm.tsx';
import { ToneBadge } from '#office/components/display/badges.tsx';
import { IconButton } from '#office/components/display/icon-button.tsx';
import { Slot } from '#office/components/pages/slot.tsx';
import { useCan } from '#office/lib/session.ts';
import { useAction } from '#office/lib/use-action.ts';
import { useSiteFacts } from './site-facts.ts';

export const siteDetails = ({ siteName, contactName, contactPhone }: Site) =>
  [siteName, contactName, contactPhone && formatPhone(contactPhone)].filter(Boolean).join(' · ');

type SiteCardProps = { site: Site; onEdit: () => void; onMerge?: () => void; onBook?: () => void };

export function SiteCard({ site, onEdit, onMerge, onBook }: SiteCardProps) {
  const { t } = useTranslation();
  const canEdit = useCan()('dispatch.write');
  const { po, tax } = useSiteFacts()(site);
  const remove = useAction({
    run: (seen: Site) =>
      api.delete('/api/customers/:id/sites/:siteId', { params: { id: seen.customerId, siteId: seen.id }, seen }),
    refresh: ['customers'],
    success: { title: t('customers.sites.removed') },
    failure: t('customers.sites.removeFailed'),
  });

  async function askToRemove() {
    const message = t('customers.sites.confirmRemove', { address: site.address });
    if (await confirmDelete(t('customers.sites.remove'), message)) remove.mutate(site);
  }

  const buttons = (
    <Group gap={0} wrap="nowrap" my={-4} me={-4}>
      <Slot name="site.actions" site={site} />
      <IconButton label={t('customers.sites.edit')} icon={IconPencil} onClick={onEdit} />
      {canEdit && onMerge && <IconButton label={t('merge.sites.open')} icon={IconArrowMerge} onClick={onMerge} />}
      {canEdit && <IconButton label={t('customers.sites.remove')} icon={IconTrash} color="red" onClick={askToRemove} />}
    </Group>
  );

  return (
    <Paper role="group" aria-label={site.address} withBorder p="sm">
      <Stack gap={4} h="100%" style={{ overflowWrap: 'anywhere' }}>
        <Group justify="space-between" align="flex-start" wrap="nowrap" gap="xs">
          <div style={{ minWidth: 0 }}>
            <Group gap="0 8px">
              <Anchor size="sm" fw={500} href={mapsUrl(site.address)} target="_blank" rel="noreferrer">
                {site.address}
              </Anchor>
              {site.isDefault && <ToneBadge tone="brand">{t('customers.sites.default')}</ToneBadge>}
            </Group>
            <Text size="xs" c="dimmed">
              {siteDetails(site)}
            </Text>
          </div>
          {!onBook && buttons}
        </Group>
        {(po || tax) && (
          <Text size="xs" fw={600}>
            {[po, tax].filter(Boolean).join(' · ')}
          </Text>
        )}
        {site.notes && (
          <Text size="xs" style={{ whiteSpace: 'pre-wrap' }}>
            {site.notes}
          </Text>
        )}
        {onBook && (
          <Group justify="space-between" gap="xs" mt="auto" pt={4}>
            <Button
              size="compact-sm"
              fz="xs"
              variant="subtle"
              ms={-8}
              leftSection={<IconPlus size={14} />}
              onClick={onBook}
            >
              {t('customers.sites.book')}
            </Button>
            {buttons}
          </Group>
        )}
      </Stack>
    </Paper>
  );
}
