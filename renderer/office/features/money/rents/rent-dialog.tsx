import { NativeSelect, SimpleGrid, Text, TextInput } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { rentInput, type RentRecord } from '#shared/schemas/money/rents.ts';
import { api } from '#common/api.ts';
import { FormDialog } from '#office/components/dialogs/form-dialog.tsx';
import { useSizeNames } from '#office/features/records/prices/index.ts';
import { useApiForm } from '#office/lib/use-api-form.ts';
import { editing } from '#office/lib/use-clashes.ts';
import { useToday } from '#office/lib/use-format.ts';
import { PriceFields } from './price-fields.tsx';
import { nextText } from './rent-words.ts';

type RentDialogProps = {
  customerId: number;
  rent: RentRecord | null;
  /** What a new rent starts with. */
  box?: { siteId: string; size: string };
  onClose: () => void;
};

const rentValues = (rent: RentRecord | null) => ({
  siteId: String(rent?.siteId ?? ''),
  size: rent?.size ?? '',
  amount: rent?.amount ?? '',
  period: rent?.period ?? 'month',
  timing: rent?.timing ?? 'arrears',
  from: rent?.from ?? '',
  until: rent?.until ?? '',
});

export function RentDialog({ customerId, rent, box: chosenBox, onClose }: RentDialogProps) {
  const { t } = useTranslation();
  const today = useToday();
  const sizes = useSizeNames();
  const { data: sites = [] } = useQuery({
    queryKey: ['customers', customerId, 'all-sites'],
    queryFn: () => api.get('/api/customers/:id/sites', { params: { id: customerId } }),
    enabled: !rent,
  });
  const { data: boxes = [] } = useQuery({
    queryKey: ['inventory', 'of-customer', customerId],
    queryFn: () => api.get('/api/inventory/deployments', { query: { customerId } }),
    enabled: !rent,
  });

  /** Where there is nothing to choose between, it is chosen. */
  function filledIn<Values extends { siteId: string; size: string }>(values: Values) {
    const siteId = values.siteId || (sites.length === 1 ? String(sites[0]?.id) : '');
    const sizesThere = new Set(boxes.filter((box) => String(box.siteId) === siteId).map((box) => box.size));
    return { ...values, siteId, size: values.size || (sizesThere.size === 1 && [...sizesThere][0]) || '' };
  }

  const form = useApiForm({
    schema: rentInput,
    ...(rent ? editing(rent, rentValues) : { initialValues: { ...rentValues(null), ...chosenBox, from: today } }),
    toBody: filledIn,
    validate: (values) => (filledIn(values).siteId ? {} : { siteId: t('validation.required') }),
    send: ({ siteId, ...body }, { seen, idempotencyKey }) =>
      rent
        ? api.put('/api/rents/:id', { params: { id: rent.id }, body, seen })
        : api.post('/api/rents', { body: { ...body, siteId }, idempotencyKey }),
    refresh: ['books', 'inventory'],
    success: (saved) => ({ title: t('rents.saved'), message: nextText(t, saved) }),
    failure: t('rents.saveFailed'),
    onSuccess: onClose,
  });
  const { siteId, size } = filledIn(form.getValues());
  const blank = { value: '', label: '' };

  return (
    <FormDialog
      form={form}
      title={t(rent ? 'rents.edit' : 'rents.add')}
      submitLabel={t('common.save')}
      onClose={onClose}
    >
      <Text c="dimmed">{t(rent?.isBilled ? 'rents.billedHint' : 'rents.hint')}</Text>
      {rent ? (
        <Text fw={600}>{rent.address}</Text>
      ) : (
        <NativeSelect
          label={t('rents.site')}
          required
          data-autofocus
          data={[blank, ...sites.map(({ id, address }) => ({ value: String(id), label: address }))]}
          {...form.getInputProps('siteId')}
          value={siteId}
        />
      )}
      <NativeSelect
        label={t('rents.size')}
        required
        data={[...new Set(['', ...sizes, size])]}
        {...form.getInputProps('size')}
        value={size}
      />
      <PriceFields inputProps={(field) => form.getInputProps(field)} isFixed={rent?.isBilled} />
      <SimpleGrid cols={2} spacing="sm">
        <TextInput
          type="date"
          max="2099-12-31"
          label={t('rents.from')}
          required
          disabled={rent?.isBilled && rent.period !== 'month'}
          {...form.getInputProps('from')}
        />
        <TextInput type="date" max="2099-12-31" label={t('rents.until')} {...form.getInputProps('until')} />
      </SimpleGrid>
    </FormDialog>
  );
}
