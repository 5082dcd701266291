import { Group, Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { apiUrl } from '#common/api-request.ts';
import { Pager } from '#office/components/lists/pager.tsx';
import { Section } from '#office/components/pages/section.tsx';
import type { SlotProps } from '#office/lib/feature.ts';
import { usePagedList } from '#office/lib/use-paged-list.ts';
import { boxWords } from './box-words.ts';
import { DaysOnSite } from './days-on-site.tsx';

const MAX_WITHOUT_PAGER = 10;

export default function CustomerBoxes({ customer }: SlotProps['customer.details']) {
  const { t } = useTranslation();
  const url = apiUrl('/api/inventory/deployments', { query: { customerId: customer.id, sort: 'oldest' } });
  const boxes = usePagedList({ topic: 'inventory', url, inUrl: false });
  if (boxes.rows.length === 0) return null;
  return (
    <Section title={t('inventory.atCustomer')}>
      {boxes.rows.map((box) => (
        <Group key={box.boxId} justify="space-between" gap="xs">
          <Text>
            {boxWords(box, t)} · {box.address}
          </Text>
          <DaysOnSite box={box} />
        </Group>
      ))}
      {(boxes.total ?? 0) > MAX_WITHOUT_PAGER && <Pager list={boxes} />}
    </Section>
  );
}
