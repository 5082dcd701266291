import { Button, Group, NativeSelect, SimpleGrid, Text, Textarea, TextInput } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import type { Job } from '#shared/schemas/work/jobs/job-record.ts';
import { paymentMethods } from '#shared/values/job-kinds.ts';
import { formatAmount } from '#shared/values/money.ts';
import { api } from '#common/api.ts';
import { AddressInput } from '#office/components/forms/address-input.tsx';
import { MoneyInput } from '#office/components/forms/money-input.tsx';
import type { JobForm } from './job-values.ts';
import { usePrice } from './use-price.ts';

/** The price, where the load goes, and the notes. */
export function TermsFields({ form, size, job }: { form: JobForm; size: string; job?: Job }) {
  const { t } = useTranslation();
  const { type, paymentMethod } = form.values;
  const { price, book } = usePrice(form.values, size, job);
  const otherPrice = book?.price && Number(book.price) !== Number(price) ? book.price : undefined;
  const { data: dumpSites = [] } = useQuery({
    queryKey: ['locations', 'choices'],
    queryFn: () => api.get('/api/dump-sites'),
  });
  const dumpAddress = dumpSites.find(({ id }) => String(id) === form.values.dropOffSiteId)?.address;

  function setPrice(typed: string) {
    form.setFieldValue('jobPrice', typed);
    form.setFieldValue('isPriceTyped', true);
  }

  const notes = { autosize: true, minRows: 2, maxRows: 6 };
  return (
    <>
      <SimpleGrid cols={{ base: 2, sm: 4 }} spacing="sm">
        <MoneyInput
          label={t('jobs.fields.jobPrice')}
          {...form.getInputProps('jobPrice')}
          value={price}
          onChange={(event) => setPrice(event.currentTarget.value)}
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
          onChange={(event) => form.setValues({ dropOffSiteId: event.currentTarget.value, dropOffAddress: '' })}
        />
        <AddressInput
          label={t(type === 'relocate' ? 'jobs.form.moveTo' : 'jobs.fields.dropOffAddress')}
          {...form.getInputProps('dropOffAddress')}
          value={dumpAddress ?? form.values.dropOffAddress}
          onChange={(address) => {
            form.setFieldValue('dropOffSiteId', '');
            form.setFieldValue('dropOffAddress', address);
          }}
        />
      </SimpleGrid>
      {otherPrice && (
        <Group gap="xs" mt={-4}>
          <Text role="status">{t('jobs.form.bookPrice', { price: formatAmount(otherPrice) })}</Text>
          <Button size="compact-sm" variant="light" onClick={() => setPrice(otherPrice)}>
            {t('jobs.form.usePrice', { price: formatAmount(otherPrice) })}
          </Button>
        </Group>
      )}
      {book?.terms && (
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
