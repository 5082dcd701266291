import { Text, TextInput } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { newRentPrice, type RentRecord } from '#shared/schemas/money/rents.ts';
import { addDays } from '#shared/values/dates.ts';
import { api } from '#common/api.ts';
import { FormDialog } from '#office/components/dialogs/form-dialog.tsx';
import { useApiForm } from '#office/lib/use-api-form.ts';
import { editing } from '#office/lib/use-clashes.ts';
import { PriceFields } from './price-fields.tsx';
import { nextText, priceText, rentName } from './rent-words.ts';

const priceValues = ({ amount, period, timing, billedThrough }: RentRecord) => ({
  amount,
  period,
  timing,
  from: billedThrough ? addDays(billedThrough, 1) : '',
});

export function NewPriceDialog({ rent, onClose }: { rent: RentRecord; onClose: () => void }) {
  const { t } = useTranslation();
  const form = useApiForm({
    schema: newRentPrice,
    ...editing(rent, priceValues),
    send: (body, request) => api.post('/api/rents/:id/new-price', { params: { id: rent.id }, body, ...request }),
    refresh: ['books'],
    success: (saved) => ({ title: t('rents.saved'), message: nextText(t, saved) }),
    failure: t('rents.saveFailed'),
    onSuccess: onClose,
  });
  const { from } = form.getValues();
  const rebills = Boolean(from && rent.billedThrough && from <= rent.billedThrough);

  return (
    <FormDialog form={form} title={t('rents.newPrice')} submitLabel={t('common.save')} onClose={onClose}>
      <Text fw={600}>{rentName(t, rent)}</Text>
      <PriceFields inputProps={(field) => form.getInputProps(field)} hasFocus />
      <TextInput type="date" max="2099-12-31" label={t('rents.from')} required {...form.getInputProps('from')} />
      <Text c="dimmed">
        {t('rents.newPriceHint', { price: priceText(t, rent) })} {rebills && t('rents.rebillsHint')}
      </Text>
    </FormDialog>
  );
}
