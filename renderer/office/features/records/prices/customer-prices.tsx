import { Button, Group, Menu, Stack, Text, Title } from '@mantine/core';
import { IconChevronDown } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { pricedServices } from '#shared/rules/records/rental-terms.ts';
import type { SlotProps } from '#office/lib/feature.ts';
import { useCan } from '#office/lib/session.ts';
import { PriceDialog } from './price-dialog.tsx';
import { PriceTable } from './price-table.tsx';
import { entryName } from './price-texts.ts';
import { usePrices, useSizeNames } from './queries.ts';

export default function CustomerPrices({ customer }: SlotProps['customer.details']) {
  const { t } = useTranslation();
  const canEdit = useCan()('admin.manage');
  const names = [...useSizeNames(), ...pricedServices];
  const own = usePrices(customer.id).data;
  const standard = usePrices(null).data;
  const [editing, setEditing] = useState<string | null>(null);
  if (!own || !standard || (own.length === 0 && !canEdit)) return null;

  return (
    <Stack gap="xs">
      <Group justify="space-between">
        <Title order={3}>{t('prices.customerTitle')}</Title>
        {canEdit && (
          <Menu>
            <Menu.Target>
              <Button size="xs" variant="default" rightSection={<IconChevronDown size={14} />}>
                {t('prices.addOwn')}
              </Button>
            </Menu.Target>
            <Menu.Dropdown>
              {names.map((size) => (
                <Menu.Item key={size} onClick={() => setEditing(size)}>
                  {entryName(t, size)}
                </Menu.Item>
              ))}
            </Menu.Dropdown>
          </Menu>
        )}
      </Group>
      {own.length === 0 ? (
        <Text c="dimmed">{t('prices.allStandard')}</Text>
      ) : (
        <PriceTable
          label={t('prices.customerTitle')}
          rows={own.map((entry) => ({ size: entry.size, entry }))}
          onEdit={canEdit ? setEditing : undefined}
        />
      )}
      {editing && (
        <PriceDialog
          customerId={customer.id}
          size={editing}
          entry={[...own, ...standard].find((price) => price.size === editing)}
          onClose={() => setEditing(null)}
        />
      )}
    </Stack>
  );
}
