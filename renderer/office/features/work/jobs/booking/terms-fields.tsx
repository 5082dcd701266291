import { Button, Group, NativeSelect, SimpleGrid, Text, Textarea, TextInput } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { pricedAs } from '#shared/rules/work/job-price.ts';
import type { Job } from '#shared/schemas/work/jobs/job-record.ts';
import { paymentMethods } from '#shared/values/job-kinds.ts';
import { formatAmount } from '#shared/values/money.ts';
import { api } from '#common/api.ts';
import { AddressInput } from '#office/components/forms/address-input.tsx';
import { MoneyInput } from '#office/components/forms/money-input.tsx';
import { MaterialRefused } from '#office/features/records/dump-sites/index.ts';
import { PoField } from './account-fields.tsx';
import { ExtrasFields } from './extras-fields.tsx';
import { agreedPrice, type JobForm } from './job-values.ts';
import { OwnTermsFields } from './own-terms-fields.tsx';
import classes from './quote.module.css';
import type { Account } from './use-account.ts';
import type { LiveQuote } from './use-quote.ts';

type TermsFieldsProps = { form: JobForm; quote: LiveQuote; account: Account; job?: Job };

/** The price and what goes with it, where the load goes, and the notes. */
export function TermsFields({ form, quote, account, job }: TermsFieldsProps) {
  const { t } = useTranslation();
  const { values } = form;
  const { type, dropOffSiteId } = values;
  const { latest } = quote;
  const { paymentMethod } = account;
  const followsQuote = job ? !values.isPriceTyped && latest !== undefined : agreedPrice(values) === undefined;
  const price = (followsQuote ? latest?.jobPrice : agreedPrice(values)) ?? '';
  // A saved job keeps its price, so the price book's matters only once it has become other work.
  const isOtherWork =
    !job ||
    pricedAs(job) !== pricedAs(values) ||
    (job.material ?? '') !== account.material ||
    String(job.siteId ?? '') !== values.siteId;
  const bookPrice = isOtherWork && !quote.problem ? latest?.bookPrice : undefined;
  const otherPrice = bookPrice && Number(bookPrice) !== Number(price) ? bookPrice : undefined;
  const { data: dumpSites = [] } = useQuery({
    queryKey: ['locations', 'choices'],
    queryFn: () => api.get('/api/dump-sites'),
  });
  const dump = dumpSites.find(({ id }) => String(id) === dropOffSiteId);
  const usualDump = !dropOffSiteId && dumpSites.find(({ id }) => id === latest?.suggestedDumpSiteId);
  const setDump = (id: string) => form.setValues({ dropOffSiteId: id, dropOffAddress: '' });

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
          classNames={{ input: followsQuote && !quote.isCurrent ? classes.behind : undefined }}
          onChange={(event) => setPrice(event.currentTarget.value)}
        />
        <NativeSelect
          label={t('jobs.fields.paymentMethod')}
          data={paymentMethods.map((value) => ({ value, label: t(`common.paymentMethods.${value}`) }))}
          {...form.getInputProps('paymentMethod')}
          value={paymentMethod}
        />
        {paymentMethod === 'custom' && (
          <TextInput
            label={t('jobs.fields.customPaymentMethod')}
            {...form.getInputProps('customPaymentMethod')}
            onChange={({ currentTarget }) =>
              form.setValues({ paymentMethod, customPaymentMethod: currentTarget.value })
            }
          />
        )}
        <NativeSelect
          label={t('jobs.form.dumpSite')}
          data={[
            { value: '', label: t('jobs.form.noDumpSite') },
            ...dumpSites.map(({ id, name }) => ({ value: String(id), label: name })),
          ]}
          {...form.getInputProps('dropOffSiteId')}
          onChange={(event) => setDump(event.currentTarget.value)}
        />
        <AddressInput
          label={t(type === 'relocate' ? 'jobs.form.moveTo' : 'jobs.fields.dropOffAddress')}
          {...form.getInputProps('dropOffAddress')}
          value={dump?.address ?? form.values.dropOffAddress}
          onChange={(address) => {
            form.setFieldValue('dropOffSiteId', '');
            form.setFieldValue('dropOffAddress', address);
          }}
        />
      </SimpleGrid>
      {otherPrice && (
        <Suggestion
          action={t('jobs.form.usePrice', { price: formatAmount(otherPrice) })}
          onTake={() => setPrice(otherPrice)}
        >
          {t('jobs.form.bookPrice', { price: formatAmount(otherPrice) })}
        </Suggestion>
      )}
      {dump && latest?.hauledMaterial && (
        <MaterialRefused dump={dump} material={latest.hauledMaterial} dumps={dumpSites} />
      )}
      {usualDump && (
        <Suggestion action={t('jobs.form.useDump')} onTake={() => setDump(String(usualDump.id))}>
          {t('jobs.form.usualDump', { name: usualDump.name })}
        </Suggestion>
      )}
      <SimpleGrid cols={{ base: 2, sm: 4 }} spacing="sm" className={classes.optional}>
        <PoField form={form} account={account} isNew={!job} />
        <ExtrasFields form={form} />
      </SimpleGrid>
      <OwnTermsFields form={form} quote={quote} />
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

function Suggestion({ action, onTake, children }: { action: string; onTake: () => void; children: string }) {
  return (
    <Group gap="xs" mt={-4}>
      <Text role="status">{children}</Text>
      <Button size="compact-sm" variant="light" onClick={onTake}>
        {action}
      </Button>
    </Group>
  );
}
