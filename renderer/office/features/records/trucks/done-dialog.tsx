import { Text, TextInput } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { nextDue } from '#shared/rules/records/truck-dues.ts';
import { doneInput, type Due, type TruckRecord } from '#shared/schemas/records/trucks.ts';
import { api } from '#common/api.ts';
import { FormDialog } from '#office/components/dialogs/form-dialog.tsx';
import { useApiForm } from '#office/lib/use-api-form.ts';
import { useToday } from '#office/lib/use-format.ts';
import { MilesField, useMisfit } from './miles-field.tsx';
import { whenText } from './words.ts';

type DoneDialogProps = { truck: TruckRecord; due: Due; onUndo: () => void; onClose: () => void };

export function DoneDialog({ truck, due, onUndo, onClose }: DoneDialogProps) {
  const { t } = useTranslation();
  const today = useToday();
  const misfit = useMisfit();
  const countsMiles = due.dueMiles !== null;
  // For an earlier day, the server looks up the odometer as it was.
  const milesOn = (day: string) => (countsMiles && day === today ? String(truck.odometer?.miles ?? '') : '');

  const form = useApiForm({
    schema: doneInput,
    initialValues: { day: today, miles: milesOn(today) },
    toBody: (values) => ({ ...values, isConfirmed: misfit.about(values.miles)?.isConfirmed }),
    send: (body, { idempotencyKey }) =>
      api.post('/api/truck-dues/:id/done', { params: { id: due.id }, body, idempotencyKey }),
    refresh: ['trucks'],
    success: ({ next }) => ({
      title: t('trucks.done.named', { name: due.name }),
      message: next ? t('trucks.done.next', { when: whenText(next, t) }) : undefined,
      action: { label: t('trucks.done.undo'), onClick: onUndo },
    }),
    failure: t('trucks.due.saveFailed'),
    onError: (error): boolean => misfit.notice(error, form.getValues().miles),
    onSuccess: onClose,
  });

  function chooseDay(day: string) {
    const { day: before, miles } = form.getValues();
    form.setValues({ day, miles: miles === milesOn(before) ? milesOn(day) : miles });
  }

  const typed = doneInput.safeParse(form.values).data;
  const done = { day: typed?.day ?? today, miles: typed?.miles ?? null };
  const next = nextDue(due, done);
  const isNextKnown = typed !== undefined && (due.everyMiles === null || done.miles !== null);

  return (
    <FormDialog form={form} size="sm" title={due.name} submitLabel={t('trucks.done.mark')} onClose={onClose}>
      <TextInput
        type="date"
        max={today}
        label={t('trucks.done.day')}
        data-autofocus
        {...form.getInputProps('day')}
        onChange={(event) => chooseDay(event.currentTarget.value)}
      />
      {countsMiles && <MilesField misfit={misfit} {...form.getInputProps('miles')} />}
      {isNextKnown && (
        <Text c="dimmed">{next ? t('trucks.done.next', { when: whenText(next, t) }) : t('trucks.done.noNext')}</Text>
      )}
    </FormDialog>
  );
}
