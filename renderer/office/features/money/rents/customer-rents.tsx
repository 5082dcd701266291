import { Button, Stack, Text } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { apiUrl } from '#common/api-request.ts';
import { Pager } from '#office/components/lists/pager.tsx';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { Section } from '#office/components/pages/section.tsx';
import { useBooks } from '#office/features/money/books/index.ts';
import type { SlotProps } from '#office/lib/feature.ts';
import { useCan } from '#office/lib/session.ts';
import { usePagedList } from '#office/lib/use-paged-list.ts';
import { EndRentDialog } from './end-rent-dialog.tsx';
import { NewPriceDialog } from './new-price-dialog.tsx';
import { RentDialog } from './rent-dialog.tsx';
import { RentRow, type RentTask } from './rent-row.tsx';

const PAGE_SIZE = 10;

export default function CustomerRents({ customer }: SlotProps['customer.details']) {
  return useBooks().isInUse ? <RentsSection customerId={customer.id} /> : null;
}

function RentsSection({ customerId }: { customerId: number }) {
  const { t } = useTranslation();
  const canEdit = useCan()('billing.manage');
  const [task, setTask] = useState<RentTask | { kind: 'add' }>();
  const list = usePagedList({
    topic: 'books',
    url: apiUrl('/api/rents', { query: { customerId } }),
    inUrl: false,
    firstPageSize: String(PAGE_SIZE),
  });
  if (!canEdit && list.rows.length === 0 && !list.error) return null;

  const close = () => setTask(undefined);
  const addButton = (
    <Button size="xs" variant="default" leftSection={<IconPlus size={14} />} onClick={() => setTask({ kind: 'add' })}>
      {t('rents.add')}
    </Button>
  );

  return (
    <Section title={t('rents.title')} actions={canEdit && addButton}>
      <QueryState query={list} empty={<Text c="dimmed">{t('rents.none')}</Text>}>
        {(rents) => (
          <Stack component="ul" gap="md" m={0} p={0}>
            {rents.map((rent) => (
              <RentRow key={rent.id} rent={rent} onTask={canEdit ? setTask : undefined} />
            ))}
          </Stack>
        )}
      </QueryState>
      {(list.total ?? 0) > PAGE_SIZE && <Pager list={list} />}
      {task?.kind === 'add' && <RentDialog customerId={customerId} rent={null} onClose={close} />}
      {task?.kind === 'edit' && <RentDialog customerId={customerId} rent={task.rent} onClose={close} />}
      {task?.kind === 'new-price' && <NewPriceDialog rent={task.rent} onClose={close} />}
      {task?.kind === 'end' && <EndRentDialog rent={task.rent} onClose={close} />}
    </Section>
  );
}
