import { Button, Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { apiUrl } from '#common/api-request.ts';
import { ToneBadge } from '#office/components/display/badges.tsx';
import { Section } from '#office/components/pages/section.tsx';
import { DaysOnSite } from '#office/features/work/inventory/index.ts';
import { useFormat } from '#office/lib/use-format.ts';
import { usePagedList } from '#office/lib/use-paged-list.ts';
import { haulOf, type Booking } from './booking.ts';
import { Rows, shortPages } from './rows.tsx';

const hauls = ['exchange', 'pickup'] as const;

export function BoxesSection({ customerId, onBook }: { customerId: number; onBook?: (booking: Booking) => void }) {
  const { t } = useTranslation();
  const format = useFormat();
  const url = apiUrl('/api/inventory/deployments', { query: { customerId, status: 'completed', sort: 'oldest' } });
  const boxes = usePagedList({ topic: 'inventory', url, ...shortPages });
  if (boxes.rows.length === 0) return null;

  return (
    <Section title={t('inventory.atCustomer')}>
      <Rows
        list={boxes}
        rowKey={(box) => box.boxId}
        aside={(box) => (
          <>
            <DaysOnSite box={box} />
            {box.bookedPickup && (
              <ToneBadge tone="pickup">
                {t('customers.page.pickupOn', { day: format.day(box.bookedPickup.scheduledDate) })}
              </ToneBadge>
            )}
            {onBook &&
              !box.bookedPickup &&
              hauls.map((type) => (
                <Button key={type} size="compact-sm" fz="xs" variant="light" onClick={() => onBook(haulOf(box, type))}>
                  {t(`customers.page.book.${type}`)}
                </Button>
              ))}
          </>
        )}
      >
        {(box) => (
          <>
            <Text fw={600}>{[box.size ?? t('inventory.unknownSize'), box.material].filter(Boolean).join(' · ')}</Text>
            <Text size="xs" c="dimmed">
              {box.address}
            </Text>
          </>
        )}
      </Rows>
    </Section>
  );
}
