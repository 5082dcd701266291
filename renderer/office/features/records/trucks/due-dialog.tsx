import { Anchor, Button, Checkbox, Group, SimpleGrid, Text, TextInput } from '@mantine/core';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { usualWarning } from '#shared/rules/records/truck-dues.ts';
import { dueInput, type Due, type TruckRecord } from '#shared/schemas/records/trucks.ts';
import { api } from '#common/api.ts';
import { FormDialog } from '#office/components/dialogs/form-dialog.tsx';
import { useApiForm } from '#office/lib/use-api-form.ts';
import { editing } from '#office/lib/use-clashes.ts';
import { ReadingDialog } from './reading-dialog.tsx';
import { milesText } from './words.ts';

const yearly = { everyMonths: '12', everyMiles: '' };
const usualKinds = [
  { kind: 'registration', ...yearly, keepsDate: true },
  { kind: 'annualInspection', ...yearly, keepsDate: false },
  { kind: 'insurance', ...yearly, keepsDate: true },
  { kind: 'oilChange', everyMonths: '', everyMiles: '10000', keepsDate: false },
] as const;

const dueValues = (due: Due | null) => ({
  name: due?.name ?? '',
  dueDay: due?.dueDay ?? '',
  dueMiles: String(due?.dueMiles ?? ''),
  warnDays: String((due ?? usualWarning).warnDays),
  warnMiles: String((due ?? usualWarning).warnMiles),
  everyMonths: String(due?.everyMonths ?? ''),
  everyMiles: String(due?.everyMiles ?? ''),
  keepsDate: due?.keepsDate ?? false,
});

/** Edits `due`, or adds one. */
export function DueDialog({ truck, due, onClose }: { truck: TruckRecord; due: Due | null; onClose: () => void }) {
  const { t } = useTranslation();
  const [isReading, setReading] = useState(false);
  const form = useApiForm({
    schema: dueInput,
    ...editing(due, dueValues),
    send: (body, { seen, idempotencyKey }) =>
      seen
        ? api.patch('/api/truck-dues/:id', { params: { id: seen.id }, body, seen })
        : api.post('/api/trucks/:id/dues', { params: { id: truck.id }, body, idempotencyKey }),
    refresh: ['trucks'],
    failure: t('trucks.due.saveFailed'),
    onSuccess: onClose,
  });
  const numberField = (name: 'dueMiles' | 'warnDays' | 'warnMiles' | 'everyMonths' | 'everyMiles') => (
    <TextInput label={t(`trucks.due.fields.${name}`)} inputMode="numeric" {...form.getInputProps(name)} />
  );

  return (
    <FormDialog
      form={form}
      title={due ? t('trucks.due.editNamed', { name: due.name }) : t('trucks.due.add')}
      submitLabel={t('common.save')}
      onClose={onClose}
    >
      <TextInput label={t('trucks.due.what')} required data-autofocus {...form.getInputProps('name')} />
      {!due && (
        <Group gap={6}>
          {usualKinds.map(({ kind, ...terms }) => {
            const name = t(`trucks.due.kinds.${kind}`);
            return (
              <Button key={kind} size="xs" variant="light" onClick={() => form.setValues({ name, ...terms })}>
                {name}
              </Button>
            );
          })}
        </Group>
      )}
      <Text c="dimmed">
        {t('trucks.due.whenHint')}{' '}
        {truck.odometer ? (
          t('trucks.due.odometerIs', { miles: milesText(truck.odometer.miles, t) })
        ) : (
          <Anchor component="button" type="button" inherit ta="left" onClick={() => setReading(true)}>
            {t('trucks.problems.needsOdometer')}
          </Anchor>
        )}
      </Text>
      <SimpleGrid cols={2} spacing="sm">
        <TextInput
          type="date"
          max="2099-12-31"
          label={t('trucks.due.fields.dueDay')}
          {...form.getInputProps('dueDay')}
        />
        {numberField('dueMiles')}
        {numberField('warnDays')}
        {numberField('warnMiles')}
        {numberField('everyMonths')}
        {numberField('everyMiles')}
      </SimpleGrid>
      {form.values.everyMonths !== '' && (
        <Checkbox
          label={t('trucks.due.fields.keepsDate')}
          description={t('trucks.due.keepsDateHint')}
          {...form.getInputProps('keepsDate', { type: 'checkbox' })}
        />
      )}
      {isReading && <ReadingDialog truckId={truck.id} reading={null} onClose={() => setReading(false)} />}
    </FormDialog>
  );
}
