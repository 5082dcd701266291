import { NativeSelect, SimpleGrid } from '@mantine/core';
import { queryOptions, useQuery, useQueryClient } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import type { Customer, Site } from '#shared/schemas/records/customers.ts';
import { api } from '#common/api.ts';
import { AddressInput } from '#office/components/forms/address-input.tsx';
import { toast } from '#office/lib/toast.tsx';
import { CustomerPicker } from './customer-picker.tsx';
import type { JobForm } from './job-values.ts';

const sitesOf = (customerId: number | null) =>
  queryOptions({
    queryKey: ['customers', customerId, 'sites'],
    queryFn: () => (customerId === null ? [] : api.get('/api/customers/:id/sites', { params: { id: customerId } })),
  });

/** Who the job is for, and where. */
export function PlaceFields({ form, isNew, hasFocus }: { form: JobForm; isNew: boolean; hasFocus: boolean }) {
  const { t } = useTranslation();
  const queryClient = useQueryClient();
  const { customerId, siteId, type } = form.values;
  const { data: sites = [], isSuccess } = useQuery(sitesOf(customerId));
  // Remembered, so that choosing another site takes the first one's gate code out again.
  const copiedNotes = useRef('');

  // A copied job's site may have been deleted since. Its address then makes a new one.
  const isSiteGone = isNew && isSuccess && siteId !== '' && !sites.some(({ id }) => String(id) === siteId);
  const forgetSite = useEffectEvent(() => form.setFieldValue('siteId', ''));
  useEffect(() => {
    if (isSiteGone) forgetSite();
  }, [isSiteGone]);

  function chooseSite(site: Site | undefined) {
    const { notes } = form.getValues();
    const own = notes.startsWith(copiedNotes.current) ? notes.slice(copiedNotes.current.length).trimStart() : notes;
    copiedNotes.current = site?.notes ?? '';
    form.setValues({
      siteId: String(site?.id ?? ''),
      serviceAddress: site?.address ?? '',
      boxId: null,
      notes: own.includes(copiedNotes.current) ? own : `${copiedNotes.current}\n${own}`.trim(),
    });
    form.clearFieldError('serviceAddress');
  }

  async function chooseCustomer({ id, name }: Customer) {
    if (form.getValues().siteId) chooseSite(undefined);
    form.setValues({ customerId: id, customerName: name });
    form.clearFieldError('customerId');

    const own = await queryClient.fetchQuery(sitesOf(id));
    const usual = own.length === 1 ? own[0] : own.find((site) => site.isDefault);
    const latest = form.getValues();
    if (usual && latest.customerId === id && !latest.serviceAddress) chooseSite(usual);
  }

  return (
    <SimpleGrid cols={{ base: 1, sm: 3 }} spacing="sm">
      <CustomerPicker
        form={form}
        hasFocus={hasFocus}
        onChoose={(customer) =>
          void chooseCustomer(customer).catch((error: unknown) => toast.failure(t('common.error'), error))
        }
      />
      <NativeSelect
        label={t('jobs.form.site')}
        disabled={sites.length === 0}
        value={siteId}
        error={form.errors.siteId}
        onChange={({ currentTarget }) => chooseSite(sites.find(({ id }) => String(id) === currentTarget.value))}
        data={[
          { value: '', label: t('jobs.form.newSite') },
          ...sites.map(({ id, siteName, address }) => ({
            value: String(id),
            label: siteName && siteName !== address ? `${siteName}: ${address}` : address,
          })),
        ]}
      />
      <AddressInput
        label={t('jobs.fields.serviceAddress')}
        required={type !== 'inspection'}
        {...form.getInputProps('serviceAddress')}
        onChange={(address) => {
          form.setValues({ siteId: '', boxId: null });
          form.setFieldValue('serviceAddress', address);
        }}
      />
    </SimpleGrid>
  );
}
