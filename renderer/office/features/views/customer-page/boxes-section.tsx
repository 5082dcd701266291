import { Button, Group, Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import type { Deployment } from '#shared/schemas/work/inventory.ts';
import { apiUrl } from '#common/api-request.ts';
import { ToneBadge } from '#office/components/display/badges.tsx';
import { Section } from '#office/components/pages/section.tsx';
import { BoxNumber, boxWords, DaysOnSite } from '#office/features/work/inventory/index.ts';
import { useFormat } from '#office/lib/use-format.ts';
import { usePagedList } from '#office/lib/use-paged-list.ts';
import { haulOf, type Booking } from './booking.ts';
import { Rows, shortPages } from './rows.tsx';

const hauls = ['exchange', 'pickup'] as const;

export function BoxesSection({ customerId, onBook }: { customerId: number; onBook?: (booking: Booking) => void }) {
  const { t } = useTranslation();
  const url = apiUrl('/api/inventory/deployments', { query: { customerId, sort: 'oldest' } });
  const boxes = usePagedList({ topic: 'inventory', url, ...shortPages });
  if (boxes.rows.length === 0) return null;

  return (
    <Section title={t('inventory.atCustomer')}>
      <Rows
        list={boxes}
        rowKey={(box) => box.boxId}
        aside={(box) =>
          onBook &&
          !box.bookedPickup &&
          hauls.map((type) => (
            <Button key={type} size="xs" variant="default" onClick={() => onBook(haulOf(box, type))}>
              {t(`customers.page.book.${type}`)}
            </Button>
          ))
        }
      >
        {(box) => (
          <>
            <Group gap="2px 8px">
              <BoxNumber box={box} />
              <Text fw={600}>{boxWords(box, t)}</Text>
              <DaysOnSite box={box} />
              <BookedHauls box={box} />
            </Group>
            <Text size="xs" c="dimmed">
              {box.address}
            </Text>
          </>
        )}
      </Rows>
    </Section>
  );
}

/** What is already booked for the box, so that nobody books it twice. */
function BookedHauls({ box: { nextJob, bookedPickup } }: { box: Deployment }) {
  const { t } = useTranslation();
  const format = useFormat();
  const laterPickup = bookedPickup && bookedPickup.id !== nextJob?.id && { ...bookedPickup, type: 'pickup' as const };
  return [nextJob, laterPickup].map(
    (job) =>
      job && (
        <ToneBadge key={job.id} tone={job.type}>
          {t(`common.jobTypes.${job.type}`)} {format.day(job.scheduledDate)}
        </ToneBadge>
      ),
  );
}
