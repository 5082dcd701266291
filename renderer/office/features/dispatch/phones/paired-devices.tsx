import { Button, Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import type { Device } from '#shared/schemas/platform/pairing.ts';
import { api } from '#common/api.ts';
import { confirm } from '#office/components/dialogs/confirm.tsx';
import { DataTable } from '#office/components/lists/data-table.tsx';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { Section } from '#office/components/pages/section.tsx';
import { useAction } from '#office/lib/use-action.ts';
import { useFormat } from '#office/lib/use-format.ts';
import { useDevices } from './pairing-queries.ts';

/** Devices stay paired while pairing is off, so a lost one can be revoked then too. */
export function PairedDevices({ isPairingOn }: { isPairingOn?: boolean }) {
  const { t } = useTranslation();
  const format = useFormat();
  const devices = useDevices();
  const revoke = useAction({
    run: (id: number) => api.post('/api/devices/:id/revoke', { params: { id } }),
    refresh: ['phones'],
    success: { title: t('phones.devices.revoked') },
    failure: t('phones.devices.revokeFailed'),
  });

  const nameOf = ({ userName }: Device) => userName ?? t('phones.devices.nobody');
  const kindOf = ({ kind }: Device) => t(`phones.devices.kinds.${kind}`);
  const described = (device: Device) => ({ name: nameOf(device), kind: kindOf(device) });

  async function askToRevoke(device: Device) {
    const isSure = await confirm({
      title: t('phones.devices.question', described(device)),
      message: t('phones.devices.consequence'),
      confirmLabel: t('phones.devices.revoke'),
      danger: true,
    });
    if (isSure) revoke.mutate(device.id);
  }

  const revokeButton = (device: Device) => (
    <Button
      size="xs"
      variant="default"
      aria-label={t('phones.devices.revokeOne', described(device))}
      onClick={() => void askToRevoke(device)}
    >
      {t('phones.devices.revoke')}
    </Button>
  );

  if (!isPairingOn && !devices.data?.length) return null;
  return (
    <Section
      title={t('phones.devices.title')}
      description={t(`phones.devices.${isPairingOn ? 'hint' : 'hintWhileOff'}`)}
    >
      <QueryState query={devices} empty={<Text>{t('phones.devices.none')}</Text>}>
        {(rows) => (
          <DataTable
            label={t('phones.devices.title')}
            rows={rows}
            rowKey={({ id }) => id}
            columns={[
              { header: t('phones.devices.whose'), cell: nameOf, card: 'title' },
              { header: t('phones.devices.kind'), cell: kindOf, card: 'aside' },
              { header: t('phones.devices.pairedAt'), cell: ({ pairedAt }) => format.instant(pairedAt) },
              { header: t('phones.devices.lastSeenAt'), cell: ({ lastSeenAt }) => format.instant(lastSeenAt) },
              { header: t('common.actions'), cell: revokeButton, align: 'right', card: 'footer' },
            ]}
          />
        )}
      </QueryState>
    </Section>
  );
}
