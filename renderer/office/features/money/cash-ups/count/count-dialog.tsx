import { Alert, Button, Group, SimpleGrid, Text, TextInput } from '@mantine/core';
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
      {gone.length > 0 && <GoneLines form={form} gone={gone} />}
      {gone.length === 0 && arrived.length > 0 && <Alert color="blue">{t('cashUps.count.arrived')}</Alert>}
      <Figures {...figures} />
      <SimpleGrid cols={{ base: 2, sm: 3 }} spacing="sm">
        <MoneyInput
          label={t('cashUps.count.cash')}
          description={t('cashUps.count.cashToFind', { amount: formatCents(cashToFind) })}
          inputWrapperOrder={['label', 'input', 'error', 'description']}
          required
          autoFocus
          data-autofocus
          {...form.getInputProps('cash')}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
        <TextInput type="date" max="2099-12-31" label={t('cashUps.date')} {...form.getInputProps('date')} />
        <TextInput label={t('cashUps.note')} {...form.getInputProps('note')} />
      </SimpleGrid>
      {isOver && mayExplainOver && <Alert color="yellow">{t('cashUps.count.overAndUnreported')}</Alert>}
      <CheckRows form={form} />
      <Text size="xs" c="dimmed">
        {t(count.lines.length > 0 ? 'cashUps.count.untickHint' : 'cashUps.count.noLines')}
      </Text>
      {count.lines.length > 0 && <CountLines count={count} form={form} />}
    </FormDialog>
  );
}

/** Dropping them unseen would let a second desk save the same count again, as money over. */
function GoneLines({ form, gone }: { form: ApiForm<CountValues>; gone: Line[] }) {
  const { t } = useTranslation();
  return (
    <Alert color="yellow">
      <Group justify="space-between" gap="xs">
        <Text flex="1 1 16rem">{t('cashUps.count.gone')}</Text>
        <Button
          size="xs"
          variant="default"
          onClick={() => form.setValues(withTicked(form.values, without(form.values.ticked, gone)))}
        >
          {t('cashUps.count.dropGone')}
        </Button>
      </Group>
    </Alert>
  );
}
