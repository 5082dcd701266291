import { Checkbox, Text, TextInput } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { returnInput, type Deployment } from '#shared/schemas/work/inventory.ts';
import { api } from '#common/api.ts';
import { FormDialog } from '#office/components/dialogs/form-dialog.tsx';
import { useApiForm } from '#office/lib/use-api-form.ts';
import { useFormat, useToday } from '#office/lib/use-format.ts';
import { BoxSummary } from './box-summary.tsx';
import { useInventoryOutcome } from './use-inventory-outcome.ts';

export function MarkReturnedDialog({ box, onClose }: { box: Deployment; onClose: () => void }) {
  const { t } = useTranslation();
  const today = useToday();
  const format = useFormat();
  const pickup = box.bookedPickup;
  const form = useApiForm({
    schema: returnInput,
    initialValues: { date: today, note: '', cancelsPickup: true },
    toBody: ({ cancelsPickup, ...entry }) => ({ ...entry, cancelJobId: cancelsPickup ? pickup?.id : undefined }),
    send: (body, request) =>
      api.post('/api/inventory/boxes/:boxId/return', { params: { boxId: box.boxId }, body, ...request }),
    ...useInventoryOutcome(onClose),
  });

  const title = t('inventory.entries.markReturned');
  return (
    <FormDialog form={form} size="sm" title={title} submitLabel={title} onClose={onClose}>
      <BoxSummary box={box} />
      <Text>{t('inventory.entries.returnHint')}</Text>
      <TextInput
        type="date"
        label={t('inventory.entries.returnedOn')}
        max={today}
        required
        data-autofocus
        {...form.getInputProps('date')}
      />
      <TextInput label={t('inventory.entries.note')} {...form.getInputProps('note')} />
      {pickup && (
        <Checkbox
          label={t('inventory.entries.cancelPickup', { id: pickup.id, date: format.day(pickup.scheduledDate) })}
          description={t('inventory.entries.cancelPickupHint')}
          {...form.getInputProps('cancelsPickup', { type: 'checkbox' })}
        />
      )}
    </FormDialog>
  );
}
