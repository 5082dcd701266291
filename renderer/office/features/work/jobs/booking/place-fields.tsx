import { SimpleGrid, Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { isBareZip, zipOf } from '#shared/rules/records/zip-code.ts';
import type { Customer, Site } from '#shared/schemas/records/customers.ts';
import type { Job } from '#shared/schemas/work/jobs/job-record.ts';
import { isOpen } from '#shared/values/job-kinds.ts';
import { AddressInput } from '#office/components/forms/address-input.tsx';
import { usualSiteOf } from '#office/features/records/customers/index.ts';
import { SiteSelect } from '#office/features/work/inventory/index.ts';
import { toast } from '#office/lib/toast.tsx';
import { CustomerPicker } from './customer-picker.tsx';
import type { JobForm } from './job-values.ts';

/** Who the job is for, and where. */
export function PlaceFields({ form, job, hasFocus }: { form: JobForm; job?: Job; hasFocus: boolean }) {
  const { t } = useTranslation();
  const { customerId, siteId, siteNotes, serviceAddress, type } = form.values;

  function chooseSite(site: Site | undefined, address = site?.address ?? '') {
    form.setValues({ siteId: String(site?.id ?? ''), siteNotes: site?.notes ?? '', boxId: null });
    form.setFieldValue('serviceAddress', address);
  }

  async function chooseCustomer({ id, name, defaultPaymentMethod }: Customer) {
    const { siteId: lastSiteId, copied, paymentMethod } = form.getValues();
    if (lastSiteId) chooseSite(undefined);
    // How another customer pays gives way to how this one does, unless the job is done or it was chosen just now.
    const earlier = job && isOpen(job) ? job : copied;
    if (defaultPaymentMethod && earlier && earlier.customerId !== id && earlier.paymentMethod === paymentMethod)
      form.setFieldValue('paymentMethod', job ? defaultPaymentMethod : '');
    form.setValues({ customerId: id, customerName: name });
    form.clearFieldError('customerId');

    const usual = await usualSiteOf(id);
    const { customerId: chosenId, serviceAddress: typed } = form.getValues();
    // A ZIP code that was typed for a quote gives way only to a site that lies in it.
    const isOpenToIt = !typed || (isBareZip(typed) && zipOf(typed) === zipOf(usual?.address));
    if (usual && chosenId === id && isOpenToIt) chooseSite(usual);
  }

  return (
    <>
      <SimpleGrid cols={{ base: 1, sm: 3 }} spacing="sm">
        <CustomerPicker
          form={form}
          hasFocus={hasFocus}
          onChoose={(customer) =>
            void chooseCustomer(customer).catch((error: unknown) => toast.failure(t('common.error'), error))
          }
        />
        <SiteSelect
          customerId={customerId}
          value={{ siteId, address: serviceAddress }}
          error={form.errors.siteId}
          onChange={chooseSite}
        />
        <AddressInput
          label={t('jobs.fields.serviceAddress')}
          required={type !== 'inspection'}
          {...form.getInputProps('serviceAddress')}
          onChange={(address) => chooseSite(undefined, address)}
        />
      </SimpleGrid>
      {siteNotes && (
        <Text mt={-4} style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>
          <Text span c="dimmed">
            {t('customers.sites.notes')}:
          </Text>{' '}
          {siteNotes}
        </Text>
      )}
    </>
  );
}
