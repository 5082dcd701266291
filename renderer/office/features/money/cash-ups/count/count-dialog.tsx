import { Alert, Button, Group, Text, TextInput } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { cashUpInput, type DriverCount } from '#shared/schemas/money/cash-ups.ts';
import { formatCents } from '#shared/values/money.ts';
import { api } from '#common/api.ts';
import { Dialog } from '#office/components/dialogs/dialog.tsx';
import { FormDialog } from '#office/components/dialogs/form-dialog.tsx';
import { MoneyInput } from '#office/components/forms/money-input.tsx';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { useApiForm, type ApiForm } from '#office/lib/use-api-form.ts';
import { useToday } from '#office/lib/use-format.ts';
import { Figures } from '../figures.tsx';
import { CheckRows } from './check-rows.tsx';
import { CountLines } from './count-lines.tsx';
import {
  firstValues,
  jobLinesOf,
  keyOf,
  toBody,
  totalsOf,
  without,
  withTicked,
  type CountValues,
  type Line,
} from './count-values.ts';

type Outcomes = { onSaved: (cashUpId: number) => void; onClose: () => void };

export function CountDialog({ driverId: id, ...outcomes }: Outcomes & { driverId: number }) {
  const { t } = useTranslation();
  const query = useQuery({
    queryKey: ['accounting', 'count', id],
    queryFn: () => api.get('/api/cash-ups/drivers/:id', { params: { id } }),
    // The form starts from the first list that it gets, which must not be that of an earlier count.
    gcTime: 0,
  });
  if (query.data) return <CountForm count={query.data} {...outcomes} />;
  return (
    <Dialog title={t('accounting.tabs.cashUps')} size={820} onClose={outcomes.onClose}>
      <QueryState query={query}>{() => null}</QueryState>
    </Dialog>
  );
}

function CountForm({ count, onSaved, onClose }: Outcomes & { count: DriverCount }) {
  const { t } = useTranslation();
  const today = useToday();
  const [firstLines] = useState(count.lines);
  const form = useApiForm({
    schema: cashUpInput,
    initialValues: { ...firstValues(firstLines), date: today },
    // Left as it is, the day is the server's to choose: today may be locked.
    toBody: (values) => toBody(count.driverId, { ...values, date: values.date === today ? '' : values.date }),
    send: (body, request) => api.post('/api/cash-ups', { body, ...request }),
    refresh: ['jobs'],
    success: { title: t('cashUps.count.saved') },
    failure: t('cashUps.count.failed'),
    onSuccess: ({ id }) => onSaved(id),
  });
  const { cashToFind, ...figures } = totalsOf(form.values);
  const gone = form.isPending ? [] : without(form.values.ticked, count.lines);
  const arrived = without(count.lines, [...firstLines, ...form.values.ticked]);
  const { date } = form.values;
  const later = form.values.ticked.filter(({ day }) => date && date !== today && day > date);
  const isOver = (figures.counted ?? 0) > figures.reported;
  const mayExplainOver = jobLinesOf(form.values).some((line) => !form.values.handedIn[keyOf(line)]);

  return (
    <FormDialog
      form={form}
      size={820}
      title={t('cashUps.count.title', { name: count.driverName })}
      submitLabel={t('cashUps.count.save')}
      submitDisabled={gone.length > 0}
      onClose={onClose}
    >
      <DropOffer form={form} lines={gone} why={t('cashUps.count.gone')} action={t('cashUps.count.dropGone')} />
      {gone.length === 0 && arrived.length > 0 && <Alert color="blue">{t('cashUps.count.arrived')}</Alert>}
      <Figures {...figures} />
      <Group align="flex-start" gap="sm">
        <MoneyInput
          flex="1 1 9rem"
          label={t('cashUps.count.cash')}
          description={t('cashUps.count.cashToFind', { amount: formatCents(cashToFind) })}
          inputWrapperOrder={['label', 'input', 'error', 'description']}
          required
          autoFocus
          data-autofocus
          {...form.getInputProps('cash')}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
        <TextInput
          flex="1 1 9rem"
          type="date"
          max="2099-12-31"
          label={t('cashUps.date')}
          {...form.getInputProps('date')}
        />
        <TextInput flex="2 1 14rem" label={t('cashUps.note')} {...form.getInputProps('note')} />
      </Group>
      <DropOffer
        form={form}
        lines={later}
        why={t('cashUps.count.later', { total: later.length })}
        action={t('cashUps.count.dropLater')}
      />
      {isOver && mayExplainOver && <Alert color="yellow">{t('cashUps.count.overAndUnreported')}</Alert>}
      <CheckRows form={form} />
      <Text size="xs" c="dimmed">
        {t(count.lines.length > 0 ? 'cashUps.count.untickHint' : 'cashUps.count.noLines')}
      </Text>
      {count.lines.length > 0 && <CountLines count={count} form={form} />}
    </FormDialog>
  );
}

type DropOfferProps = { form: ApiForm<CountValues>; lines: Line[]; why: string; action: string };

/** Lines that cannot be in this count. They are never dropped unseen: a second desk would save the same money as over. */
function DropOffer({ form, lines, why, action }: DropOfferProps) {
  if (lines.length === 0) return null;
  const drop = () => form.setValues(withTicked(form.values, without(form.values.ticked, lines)));
  return (
    <Alert color="yellow">
      <Group justify="space-between" gap="xs">
        <Text flex="1 1 16rem">{why}</Text>
        <Button size="xs" variant="default" onClick={drop}>
          {action}
        </Button>
      </Group>
    </Alert>
  );
}
