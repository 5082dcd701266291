import { Text, TextInput } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { rentChanges, type RentRecord } from '#shared/schemas/money/rents.ts';
import { api } from '#common/api.ts';
import { FormDialog } from '#office/components/dialogs/form-dialog.tsx';
import { useApiForm } from '#office/lib/use-api-form.ts';
import { editing } from '#office/lib/use-clashes.ts';
import { useToday } from '#office/lib/use-format.ts';
import { nextText, priceText, rentName } from './rent-words.ts';

export function EndRentDialog({ rent, onClose }: { rent: RentRecord; onClose: () => void }) {
  const { t } = useTranslation();
  const today = useToday();
  const form = useApiForm({
    schema: rentChanges,
    ...editing(rent, ({ until, boxLeft }) => ({ until: boxLeft?.day ?? until ?? today })),
    validate: ({ until }) => (until ? {} : { until: t('validation.required') }),
    send: (body, { seen }) => api.put('/api/rents/:id', { params: { id: rent.id }, body, seen }),
    refresh: ['books', 'inventory'],
    success: (ended) => ({ title: t('rents.ended'), message: nextText(t, ended) }),
    failure: t('rents.saveFailed'),
    onSuccess: onClose,
  });

  return (
    <FormDialog form={form} title={t('rents.end')} submitLabel={t('rents.end')} size="sm" onClose={onClose}>
      <div>
        <Text fw={600}>{rentName(t, rent)}</Text>
        <Text>{priceText(t, rent)}</Text>
      </div>
      <TextInput
        type="date"
        max="2099-12-31"
        label={t('rents.until')}
        required
        data-autofocus
        {...form.getInputProps('until')}
      />
      <Text c="dimmed">{t('rents.endHint')}</Text>
    </FormDialog>
  );
}
