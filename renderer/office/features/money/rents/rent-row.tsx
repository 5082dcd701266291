import { Alert, Button, Group, Stack, Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import type { RentRecord } from '#shared/schemas/money/rents.ts';
import { usDate } from '#shared/values/dates.ts';
import { api } from '#common/api.ts';
import { confirmDelete } from '#office/components/dialogs/confirm.tsx';
import { useAction } from '#office/lib/use-action.ts';
import { useToday } from '#office/lib/use-format.ts';
import { billedText, daysText, nextText, priceText, rentName } from './rent-words.ts';

export type RentTask = { kind: 'edit' | 'new-price' | 'end'; rent: RentRecord };

export function RentRow({ rent, onTask }: { rent: RentRecord; onTask?: (task: RentTask) => void }) {
  const { t } = useTranslation();
  const { boxLeft, taxesLeftOut } = rent;
  return (
    <Stack component="li" gap={6}>
      <Group justify="space-between" align="flex-start" gap="xs">
        <div style={{ flex: '1 1 18rem', overflowWrap: 'anywhere' }}>
          <Text fw={600}>{rentName(t, rent)}</Text>
          <Text>
            {priceText(t, rent)}, {t(`rents.billedWhen.${rent.timing}`)}. {daysText(t, rent)}
          </Text>
          <Text>{billedText(t, rent)}</Text>
          <Text c="dimmed">{nextText(t, rent)}</Text>
          {rent.next && taxesLeftOut.length > 0 && (
            <Text c="dimmed">{t('rents.taxesLeftOut', { names: taxesLeftOut.join(', ') })}</Text>
          )}
        </div>
        {onTask && <RentButtons rent={rent} onTask={onTask} />}
      </Group>
      {rent.lacksBox && (
        <Alert role="note" color="yellow" py={6}>
          {boxLeft ? t('rents.boxLeft', { date: usDate(boxLeft.day) }) : t('rents.noBox')}
        </Alert>
      )}
    </Stack>
  );
}

function RentButtons({ rent, onTask }: { rent: RentRecord; onTask: (task: RentTask) => void }) {
  const { t } = useTranslation();
  const today = useToday();
  const remove = useAction({
    run: () => api.delete('/api/rents/:id', { params: { id: rent.id }, seen: rent }),
    refresh: ['books', 'inventory'],
    failure: t('rents.saveFailed'),
  });
  async function askToRemove() {
    if (await confirmDelete(t('rents.removeTitle'), t('rents.removeMessage', { name: rentName(t, rent) })))
      remove.mutate();
  }
  const button = (label: string, onClick: () => void) => (
    <Button size="xs" variant="default" onClick={onClick}>
      {label}
    </Button>
  );
  const isOver = rent.until !== null && rent.until < today;

  return (
    <Group gap={6}>
      {button(t('common.edit'), () => onTask({ kind: 'edit', rent }))}
      {rent.isBilled && !isOver && button(t('rents.newPrice'), () => onTask({ kind: 'new-price', rent }))}
      {!isOver && button(t('rents.end'), () => onTask({ kind: 'end', rent }))}
      {!rent.isBilled && button(t('common.delete'), () => void askToRemove())}
    </Group>
  );
}
