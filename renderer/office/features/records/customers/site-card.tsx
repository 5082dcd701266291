import { Anchor, Group, Paper, Text } from '@mantine/core';
import { IconArrowMerge, IconPencil, IconTrash } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import type { Site } from '#shared/schemas/records/customers.ts';
import { formatPhone } from '#shared/values/phone.ts';
import { api } from '#common/api.ts';
import { mapsUrl } from '#common/maps-url.ts';
import { confirmDelete } from '#office/components/dialogs/confirm.tsx';
import { ToneBadge } from '#office/components/display/badges.tsx';
import { IconButton } from '#office/components/display/icon-button.tsx';
import { useCan } from '#office/lib/session.ts';
import { useAction } from '#office/lib/use-action.ts';

export const siteDetails = ({ siteName, contactName, contactPhone }: Site) =>
  [siteName, contactName, contactPhone && formatPhone(contactPhone)].filter(Boolean).join(' · ');

type SiteCardProps = { site: Site; onEdit: () => void; onMerge?: () => void };

export function SiteCard({ site, onEdit, onMerge }: SiteCardProps) {
  const { t } = useTranslation();
  const canEdit = useCan()('dispatch.write');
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

  return (
    <Paper role="group" aria-label={site.address} withBorder p="sm">
      <Group justify="space-between" align="flex-start" wrap="nowrap" gap="xs">
        <div style={{ minWidth: 0, overflowWrap: 'anywhere' }}>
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
        {canEdit && (
          <Group gap={0} wrap="nowrap" mt={-4} me={-4}>
            <IconButton label={t('customers.sites.edit')} icon={IconPencil} onClick={onEdit} />
            {onMerge && <IconButton label={t('merge.sites.open')} icon={IconArrowMerge} onClick={onMerge} />}
            <IconButton label={t('customers.sites.remove')} icon={IconTrash} color="red" onClick={askToRemove} />
          </Group>
        )}
      </Group>
      {site.notes && (
        <Text size="xs" mt={4} style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>
          {site.notes}
        </Text>
      )}
    </Paper>
  );
}
