import { Button, NativeSelect, SimpleGrid, TextInput } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { truckInput, type TruckRecord } from '#shared/schemas/records/trucks.ts';
import { api } from '#common/api.ts';
import { FormDialog } from '#office/components/dialogs/form-dialog.tsx';
import { useApiForm } from '#office/lib/use-api-form.ts';
import { editing } from '#office/lib/use-clashes.ts';
import { useTrucks } from './queries.ts';

const truckValues = (truck: TruckRecord | null) => ({
  number: truck?.number ?? '',
  description: truck?.description ?? '',
  plate: truck?.plate ?? '',
  vin: truck?.vin ?? '',
  usualDriverId: String(truck?.usualDriverId ?? ''),
});

/** Edits `truck`, or adds one. */
export function TruckDialog({ truck, onClose }: { truck: TruckRecord | null; onClose: () => void }) {
  const { t } = useTranslation();
  const drivers = useQuery({ queryKey: ['users', 'drivers'], queryFn: () => api.get('/api/drivers') }).data ?? [];
  const driverOptions = drivers.map(({ id, name }) => ({ value: String(id), label: name }));

  const form = useApiForm({
    schema: truckInput,
    ...editing(truck, truckValues, (field, value) =>
      field === 'usualDriverId' ? (driverOptions.find((driver) => driver.value === value)?.label ?? value) : value,
    ),
    send: (body, { seen, idempotencyKey }) =>
      seen
        ? api.patch('/api/trucks/:id', { params: { id: seen.id }, body, seen })
        : api.post('/api/trucks', { body, idempotencyKey }),
    refresh: ['trucks', 'menu'],
    success: ({ number }) => ({ title: t('trucks.saved', { number }) }),
    failure: t('trucks.saveFailed'),
    onSuccess: onClose,
  });
  const givenUp = useTrucks().find(
    ({ id, usualDriverId }) => id !== truck?.id && String(usualDriverId) === form.values.usualDriverId,
  );

  return (
    <FormDialog
      form={form}
      size="md"
      title={truck ? t('trucks.edit') : t('trucks.add')}
      submitLabel={truck ? t('common.saveChanges') : t('trucks.add')}
      onClose={onClose}
    >
      <TextInput label={t('trucks.number')} required data-autofocus {...form.getInputProps('number')} />
      <TextInput
        label={t('trucks.description')}
        placeholder={t('trucks.descriptionExample')}
        {...form.getInputProps('description')}
      />
      {!truck?.isRetired && (
        <NativeSelect
          label={t('trucks.usualDriver')}
          description={givenUp ? t('trucks.givesUp', { number: givenUp.number }) : t('trucks.usualDriverHint')}
          data={[{ value: '', label: t('trucks.nobody') }, ...driverOptions]}
          {...form.getInputProps('usualDriverId')}
        />
      )}
      <SimpleGrid cols={{ base: 1, xs: 2 }} spacing="sm">
        <TextInput label={t('trucks.plate')} {...form.getInputProps('plate')} />
        <TextInput label={t('trucks.vin')} {...form.getInputProps('vin')} />
      </SimpleGrid>
    </FormDialog>
  );
}

export function AddTruckButton() {
  const { t } = useTranslation();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button leftSection={<IconPlus size={16} />} onClick={() => setOpen(true)}>
        {t('trucks.add')}
      </Button>
      {isOpen && <TruckDialog truck={null} onClose={() => setOpen(false)} />}
    </>
  );
}
