import { Badge, Button, Group, Text } from '@mantine/core';
import { IconPencil, IconTrash } from '@tabler/icons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { formatRate, kindName } from '#shared/rules/money/driver-pay/line-words.ts';
import type { DriverPay, RateCardRecord } from '#shared/schemas/money/driver-pay.ts';
import { usDate } from '#shared/values/dates.ts';
import { workKinds } from '#shared/values/pay-kinds.ts';
import { api } from '#common/api.ts';
import { confirmDelete } from '#office/components/dialogs/confirm.tsx';
import { IconButton } from '#office/components/display/icon-button.tsx';
import { DataTable } from '#office/components/lists/data-table.tsx';
import { Section } from '#office/components/pages/section.tsx';
import { useAction } from '#office/lib/use-action.ts';
import { useToday } from '#office/lib/use-format.ts';
import { cardInForce, ownerName } from './rate-cards.ts';
import { RatesDialog, type RatesTask } from './rates-dialog.tsx';

export function RatesSection({ pay, isAdmin }: { pay: DriverPay; isAdmin: boolean }) {
  const { t } = useTranslation();
  const today = useToday();
  const [task, setTask] = useState<RatesTask | null>(null);
  const buttons = (
    <>
      <Button variant="default" onClick={() => setTask('one')}>
        {t('driverPay.rates.addException')}
      </Button>
      <Button onClick={() => setTask('all')}>{t('driverPay.rates.add')}</Button>
    </>
  );
  const owner = (card: RateCardRecord) => (
    <Group gap="xs" wrap="nowrap">
      <Text fw={600}>{ownerName(t, pay, card)}</Text>
      {card.from <= today && cardInForce(pay, card.driverId, today)?.id !== card.id && (
        <Badge color="gray" miw="max-content">
          {t('driverPay.rates.replaced')}
        </Badge>
      )}
    </Group>
  );

  return (
    <Section
      title={t('driverPay.rates.title')}
      description={t(isAdmin ? 'driverPay.rates.hint' : 'driverPay.rates.adminsOnly')}
      actions={isAdmin && buttons}
    >
      {pay.rateCards.length > 0 && (
        <DataTable
          label={t('driverPay.rates.title')}
          rows={pay.rateCards}
          rowKey={({ id }) => id}
          columns={[
            { header: t('driverPay.driver'), cell: owner, card: 'title', nowrap: true },
            { header: t('reports.from'), cell: ({ from }) => usDate(from), nowrap: true },
            { header: t('driverPay.rates.title'), cell: (card) => <Rates card={card} /> },
            isAdmin && {
              header: t('common.actions'),
              cell: (card) => <CardButtons card={card} pay={pay} onEdit={() => setTask(card)} />,
              align: 'right',
              card: 'aside',
            },
          ]}
        />
      )}
      <Text size="xs" c="dimmed">
        {t('driverPay.haulIs')}
      </Text>
      {task && <RatesDialog pay={pay} task={task} onClose={() => setTask(null)} />}
    </Section>
  );
}

function Rates({ card: { rates } }: { card: RateCardRecord }) {
  const { t } = useTranslation();
  const shown = workKinds.flatMap((kind) =>
    rates[kind] ? (
      <span key={kind}>
        {kindName(t, kind)} <b>{formatRate(rates[kind])}</b>
      </span>
    ) : (
      []
    ),
  );
  return shown.length > 0 ? <Group style={{ rowGap: 0 }}>{shown}</Group> : t('driverPay.rates.asForAll');
}

function CardButtons({ card, pay, onEdit }: { card: RateCardRecord; pay: DriverPay; onEdit: () => void }) {
  const { t } = useTranslation();
  const remove = useAction({
    run: () => api.delete('/api/driver-pay/rates/:id', { params: { id: card.id }, seen: card }),
    refresh: ['accounting'],
    failure: t('driverPay.saveFailed'),
  });

  async function askToRemove() {
    const which = t('driverPay.rates.removeHint', { name: ownerName(t, pay, card), date: usDate(card.from) });
    const isBackdated = card.from <= (pay.closed[0]?.to ?? '');
    const message = isBackdated ? `${which} ${t('driverPay.rates.backdated')}` : which;
    if (await confirmDelete(t('driverPay.rates.remove'), message)) remove.mutate();
  }

  return (
    <Group gap={4} justify="flex-end" wrap="nowrap">
      <IconButton label={t('common.edit')} icon={IconPencil} onClick={onEdit} />
      <IconButton label={t('common.delete')} icon={IconTrash} onClick={() => void askToRemove()} />
    </Group>
  );
}
