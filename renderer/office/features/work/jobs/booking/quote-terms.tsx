import { Anchor, Group, Text } from '@mantine/core';
import type { TFunction } from 'i18next';
import { useTranslation } from 'react-i18next';
import type { Quote } from '#shared/schemas/money/quotes.ts';
import type { Terms } from '#shared/schemas/work/jobs/job-terms.ts';
import type { JobType } from '#shared/values/job-kinds.ts';
import { formatAmount } from '#shared/values/money.ts';
import { termsPhrases } from '#office/features/records/prices/index.ts';
import { useFormat } from '#office/lib/use-format.ts';
import type { JobForm } from './job-values.ts';

/** What the price includes, and what the hauled box may add to it. An exchange's two boxes may differ in terms. */
export function QuoteTerms({ form, quote }: { form: JobForm; quote: Quote }) {
  const { t } = useTranslation();
  const format = useFormat();
  const { type, customerId, showsTerms, showsPo } = form.values;
  const { included, haul, jobPrice } = quote;
  const rental = rentalPhrases(t, type, included);
  const ofHauledBox = type === 'exchange' ? rentalPhrases(t, type, haul?.included) : [];
  const hasTwoSets = ofHauledBox.length > 0 && ofHauledBox.join() !== rental.join();
  const mayChangeTerms = type !== 'inspection' && jobPrice !== null && !showsTerms;
  const mayAddPo = customerId !== null && !showsPo && !quote.poNumber && !quote.problems.includes('no-po');

  return (
    <>
      {rental.length > 0 && (
        <Included title={t(hasTwoSets ? 'jobs.quote.newBox' : 'jobs.quote.included')} phrases={rental} />
      )}
      {haul && hasTwoSets && (
        <Included title={t('jobs.quote.hauledBox', { day: format.day(haul.sinceDay) })} phrases={ofHauledBox} />
      )}
      {haul?.extraDays && (
        <Text size="xs" c="orange">
          {t('jobs.quote.extraDays', { count: haul.extraDays.extraDays, amount: formatAmount(haul.extraDays.amount) })}
        </Text>
      )}
      {included?.dryRunFee && (
        <Text size="xs">{t('jobs.quote.dryRunFee', { amount: formatAmount(included.dryRunFee) })}</Text>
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

function rentalPhrases(t: TFunction, type: JobType, terms?: Terms | null) {
  if (!terms || type === 'relocate' || type === 'inspection') return [];
  return termsPhrases(t, { ...terms, size: type, customerId: null, siteId: null, material: null, price: null });
}

function Included({ title, phrases }: { title: string; phrases: string[] }) {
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
