import { Alert, SimpleGrid, Text, TextInput } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { formatRate, kindName } from '#shared/rules/money/driver-pay/line-words.ts';
import { rateCardInput, type DriverPay, type RateCardRecord } from '#shared/schemas/money/driver-pay.ts';
import { isDay } from '#shared/values/dates.ts';
import { workKinds, type WorkKind } from '#shared/values/pay-kinds.ts';
import { api } from '#common/api.ts';
import { FormDialog } from '#office/components/dialogs/form-dialog.tsx';
import { useApiForm } from '#office/lib/use-api-form.ts';
import { editing } from '#office/lib/use-clashes.ts';
import { useToday } from '#office/lib/use-format.ts';
import { DriverSelect } from './driver-select.tsx';
import { cardInForce, ownerName } from './rate-cards.ts';

/** New rates for all drivers or for one, or those to edit. */
export type RatesTask = 'all' | 'one' | RateCardRecord;

const rateValues = (card?: RateCardRecord) =>
  Object.fromEntries(workKinds.map((kind) => [kind, card?.rates[kind] ?? ''])) as Record<WorkKind, string>;

const cardValues = (card: RateCardRecord) => ({
  driverId: String(card.driverId ?? ''),
  from: card.from,
  rates: rateValues(card),
});

export function RatesDialog({ pay, task, onClose }: { pay: DriverPay; task: RatesTask; onClose: () => void }) {
  const { t } = useTranslation();
  const today = useToday();
  const card = typeof task === 'object' ? task : undefined;
  const presentRates = (driverId: number | null) => rateValues(cardInForce(pay, driverId, today));
  const blank = { driverId: '', from: today, rates: task === 'all' ? presentRates(null) : rateValues() };
  const form = useApiForm({
    schema: rateCardInput,
    ...(card ? editing(card, cardValues) : { initialValues: blank }),
    validate: ({ driverId }) => (task === 'one' && !driverId ? { driverId: t('validation.required') } : {}),
    send: ({ driverId, ...body }, { seen, ...request }) =>
      card
        ? api.put('/api/driver-pay/rates/:id', { params: { id: card.id }, body, seen, ...request })
        : api.post('/api/driver-pay/rates', { body: { ...body, driverId }, ...request }),
    refresh: ['accounting'],
    success: { title: t('driverPay.rates.saved') },
    failure: t('driverPay.saveFailed'),
    onSuccess: onClose,
  });

  const { from } = form.getValues();
  const isException = task === 'one' || Boolean(card?.driverId);
  const usual = isException ? cardInForce(pay, null, from)?.rates : undefined;
  const closedThrough = pay.closed[0]?.to ?? '';
  const isBackdated = [from, card?.from].some((day) => day && isDay(day) && day <= closedThrough);
  const title = card
    ? t('driverPay.rates.of', { name: ownerName(t, pay, card) })
    : t(isException ? 'driverPay.rates.addException' : 'driverPay.rates.add');

  function chooseDriver(driverId: string) {
    form.setValues({ driverId, ...(!form.isDirty('rates') && { rates: presentRates(Number(driverId)) }) });
  }

  return (
    <FormDialog form={form} title={title} submitLabel={t('common.save')} onClose={onClose}>
      <SimpleGrid cols={{ base: 1, xs: 2 }}>
        {task === 'one' && (
          <DriverSelect
            drivers={pay.drivers}
            {...form.getInputProps('driverId')}
            onChange={({ currentTarget }) => chooseDriver(currentTarget.value)}
          />
        )}
        <TextInput
          type="date"
          max="2099-12-31"
          label={t('driverPay.rates.from')}
          required
          data-autofocus
          {...form.getInputProps('from')}
        />
      </SimpleGrid>
      {pay.rateCards.length === 0 && <Text c="dimmed">{t('driverPay.rates.firstDayHint')}</Text>}
      {isBackdated && (
        <Alert role="status" color="yellow" py="xs">
          {t('driverPay.rates.backdated')}
        </Alert>
      )}
      <Text>
        {t('driverPay.rates.howToType')}{' '}
        {t(isException ? 'driverPay.rates.blankIsUsual' : 'driverPay.rates.blankIsNone')}
      </Text>
      <SimpleGrid cols={{ base: 2, xs: 4 }} verticalSpacing="xs">
        {workKinds.map((kind) => (
          <TextInput
            key={kind}
            label={kindName(t, kind)}
            autoComplete="off"
            placeholder={usual?.[kind] ? formatRate(usual[kind]) : undefined}
            {...form.getInputProps(`rates.${kind}`)}
          />
        ))}
      </SimpleGrid>
      <Text size="xs" c="dimmed">
        {t('driverPay.haulIs')}
      </Text>
    </FormDialog>
  );
}
