import { useTranslation } from 'react-i18next';
import { readingInput, type OdometerReading } from '#shared/schemas/records/trucks.ts';
import { api } from '#common/api.ts';
import { FormDialog } from '#office/components/dialogs/form-dialog.tsx';
import { useApiForm } from '#office/lib/use-api-form.ts';
import { editing } from '#office/lib/use-clashes.ts';
import { useFormat } from '#office/lib/use-format.ts';
import { MilesField, useMisfit } from './miles-field.tsx';

type ReadingDialogProps = { truckId: number; reading: OdometerReading | null; onClose: () => void };

/** Corrects `reading`, or adds one. */
export function ReadingDialog({ truckId, reading, onClose }: ReadingDialogProps) {
  const { t } = useTranslation();
  const format = useFormat();
  const misfit = useMisfit();

  const form = useApiForm({
    schema: readingInput,
    ...editing(reading, (saved) => ({ miles: String(saved?.miles ?? '') })),
    toBody: ({ miles }) => ({ miles, isConfirmed: misfit.about(miles)?.isConfirmed }),
    validate: ({ miles }) => ({ miles: miles.trim() === '' && t('validation.required') }),
    send: (body, { seen, idempotencyKey }) =>
      seen
        ? api.put('/api/odometer-readings/:id', { params: { id: seen.id }, body, seen })
        : api.post('/api/trucks/:id/readings', { params: { id: truckId }, body, idempotencyKey }),
    refresh: ['trucks'],
    failure: t('trucks.odometer.saveFailed'),
    onError: (error): boolean => misfit.notice(error, form.getValues().miles),
    onSuccess: onClose,
  });

  return (
    <FormDialog
      form={form}
      size="sm"
      title={
        reading ? t('trucks.odometer.correctNamed', { time: format.instant(reading.at) }) : t('trucks.odometer.add')
      }
      submitLabel={t('common.save')}
      onClose={onClose}
    >
      <MilesField misfit={misfit} required data-autofocus {...form.getInputProps('miles')} />
    </FormDialog>
  );
}
