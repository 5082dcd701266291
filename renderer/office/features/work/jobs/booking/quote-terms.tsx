import { Anchor, Group, Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import type { Quote } from '#shared/schemas/money/quotes.ts';
import type { Terms } from '#shared/schemas/work/jobs/job-terms.ts';
import type { JobType } from '#shared/values/job-kinds.ts';
import { formatAmount } from '#shared/values/money.ts';
import { termsPhrases } from '#office/features/records/prices/index.ts';
import { useFormat } from '#office/lib/use-format.ts';
import type { JobForm } from './job-values.ts';

/** What the price includes, and what the box that is hauled may add to it. */
export function QuoteTerms({ form, quote }: { form: JobForm; quote: Quote }) {
  const { t } = useTranslation();
  const format = useFormat();
  const { type, customerId, showsTerms, showsPo } = form.values;
  const { included, haul, jobPrice } = quote;
  const hasOverage = type !== 'relocate' && type !== 'inspection';
  const mayChangeTerms = type !== 'inspection' && jobPrice !== null && !showsTerms;
  const mayAddPo = customerId !== null && !showsPo && !quote.poNumber && !quote.problems.includes('no-po');

  return (
    <>
      {included && hasOverage && (!haul || type === 'exchange') && (
        <Included title={t(haul ? 'jobs.quote.newBox' : 'jobs.quote.included')} type={type} terms={included} />
      )}
      {haul?.included && (
        <Included
          title={t('jobs.quote.hauledBox', { day: format.day(haul.sinceDay) })}
          type={type}
          terms={haul.included}
        />
      )}
      {haul?.extraDays && (
        <Text size="xs" c="orange">
          {t('jobs.quote.extraDays', { count: haul.extraDays.extraDays, amount: formatAmount(haul.extraDays.amount) })}
        </Text>
      )}
      {(mayChangeTerms || mayAddPo) && (
        <Group gap="md">
          {mayChangeTerms && (
            <Anchor component="button" type="button" size="xs" onClick={() => form.setFieldValue('showsTerms', true)}>
              {t('jobs.quote.changeTerms')}
            </Anchor>
          )}
          {mayAddPo && (
            <Anchor component="button" type="button" size="xs" onClick={() => form.setFieldValue('showsPo', true)}>
              {t('jobs.quote.addPo')}
            </Anchor>
          )}
        </Group>
      )}
    </>
  );
}

function Included({ title, type, terms }: { title: string; type: JobType; terms: Terms }) {
  const { t } = useTranslation();
  const phrases = termsPhrases(t, {
    ...terms,
    size: type,
    customerId: null,
    siteId: null,
    material: null,
    price: null,
  });
  if (terms.dryRunFee) phrases.push(t('jobs.quote.dryRunFee', { amount: formatAmount(terms.dryRunFee) }));
  return (
    <div>
      <Text size="xs" fw={600}>
        {title}
      </Text>
      {phrases.map((phrase) => (
        <Text key={phrase} size="xs">
          {phrase}
        </Text>
      ))}
    </div>
  );
}
