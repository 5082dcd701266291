import { NativeSelect, SimpleGrid, Text, Textarea, TextInput } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { paymentMethods } from '#shared/values/job-kinds.ts';
import { api } from '#common/api.ts';
import { AddressInput } from '#office/components/forms/address-input.tsx';
import { MoneyInput } from '#office/components/forms/money-input.tsx';
import { useBookPrice } from '#office/features/records/prices/index.ts';
import { agreedPrice, type JobForm } from './job-values.ts';

/** The price, where the load goes, and the notes. */
export function TermsFields({ form, isNew }: { form: JobForm; isNew: boolean }) {
  const { t } = useTranslation();
  const { type, dumpsterSize, customerId, paymentMethod } = form.values;
  const book = useBookPrice({ type, size: dumpsterSize, customerId });
  const { data: dumpSites = [] } = useQuery({
    queryKey: ['locations', 'choices'],
    queryFn: () => api.get('/api/dump-sites'),
  });

  function chooseDumpSite(dropOffSiteId: string) {
    const site = dumpSites.find(({ id }) => String(id) === dropOffSiteId);
    form.setFieldValue('dropOffSiteId', dropOffSiteId);
    form.setFieldValue('dropOffAddress', site?.address ?? '');
  }

  const notes = { autosize: true, minRows: 2, maxRows: 6 };
  return (
    <>
      <SimpleGrid cols={{ base: 2, sm: 4 }} spacing="sm">
        <MoneyInput
          label={t('jobs.fields.jobPrice')}
          {...form.getInputProps('jobPrice')}
          value={agreedPrice(form.values) ?? book?.price ?? ''}
        />
        <NativeSelect
          label={t('jobs.fields.paymentMethod')}
          data={paymentMethods.map((value) => ({ value, label: t(`common.paymentMethods.${value}`) }))}
          {...form.getInputProps('paymentMethod')}
        />
        {paymentMethod === 'custom' && (
          <TextInput label={t('jobs.fields.customPaymentMethod')} {...form.getInputProps('customPaymentMethod')} />
        )}
        <NativeSelect
          label={t('jobs.form.dumpSite')}
          data={[
            { value: '', label: t('jobs.form.noDumpSite') },
            ...dumpSites.map(({ id, name }) => ({ value: String(id), label: name })),
          ]}
          {...form.getInputProps('dropOffSiteId')}
          onChange={(event) => chooseDumpSite(event.currentTarget.value)}
        />
        <AddressInput
          label={t(type === 'relocate' ? 'jobs.form.moveTo' : 'jobs.fields.dropOffAddress')}
          {...form.getInputProps('dropOffAddress')}
          onChange={(address) => {
            form.setFieldValue('dropOffSiteId', '');
            form.setFieldValue('dropOffAddress', address);
          }}
        />
      </SimpleGrid>
      {isNew && book?.terms && (
        <Text size="xs" c="dimmed" mt={-6}>
          {book.terms}
        </Text>
      )}
      <SimpleGrid cols={{ base: 1, sm: 3 }} spacing="sm">
        <Textarea label={t('jobs.fields.notes')} {...notes} {...form.getInputProps('notes')} />
        <Textarea
          label={t('jobs.fields.driverNotes')}
          placeholder={t('jobs.form.driverNotesHint')}
          {...notes}
          {...form.getInputProps('driverNotes')}
        />
        <Textarea
          label={t('jobs.fields.officeNotes')}
          placeholder={t('jobs.form.officeNotesHint')}
          {...notes}
          {...form.getInputProps('officeNotes')}
        />
      </SimpleGrid>
    </>
  );
}
