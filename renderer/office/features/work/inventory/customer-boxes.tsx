import { Group, Stack, Text, Title } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import type { SlotProps } from '#office/lib/feature.ts';
import { DaysOnSite } from './days-on-site.tsx';
import { useBoxesAt } from './queries.ts';

export default function CustomerBoxes({ customer }: SlotProps['customer.details']) {
  const { t } = useTranslation();
  const boxes = useBoxesAt(customer.id).data;
  if (!boxes?.length) return null;
  return (
    <Stack gap={6}>
      <Title order={3}>{t('inventory.atCustomer')}</Title>
      {boxes.map((box) => (
        <Group key={box.boxId} justify="space-between" gap="xs">
          <Text>
            {box.size ?? t('inventory.unknownSize')} · {box.address}
          </Text>
          <DaysOnSite box={box} />
        </Group>
      ))}
    </Stack>
  );
}
