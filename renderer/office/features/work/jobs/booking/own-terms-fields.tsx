import { Button, Fieldset, SimpleGrid, TextInput } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { termNames } from '#shared/schemas/work/jobs/job-terms.ts';
import { MoneyInput } from '#office/components/forms/money-input.tsx';
import type { JobForm } from './job-values.ts';
import type { LiveQuote } from './use-quote.ts';

/** Each shows the term in force, and becomes the job's own once it is typed in. */
export function OwnTermsFields({ form, quote }: { form: JobForm; quote: LiveQuote }) {
  const { t } = useTranslation();
  const { terms, showsTerms } = form.values;
  if (!showsTerms) return null;

  return (
    <Fieldset legend={t('jobs.form.ownTerms')} p="xs" pt={2}>
      <SimpleGrid cols={{ base: 2, sm: 5 }} spacing="sm">
        {termNames.map((name) => {
          const isLimit = name === 'includedTons' || name === 'includedDays';
          const Input = isLimit ? TextInput : MoneyInput;
          return (
            <Input
              key={name}
              label={t(`jobs.fields.${name}`)}
              inputMode="decimal"
              placeholder={t(isLimit ? 'jobs.timeline.noLimit' : 'jobs.timeline.noCharge')}
              // They open for a click, and the fields are what it was for.
              autoFocus={name === termNames[0] && form.isDirty('showsTerms')}
              value={terms[name] ?? quote.latest?.included?.[name] ?? ''}
              error={form.errors[`terms.${name}`]}
              onChange={({ currentTarget }) => form.setFieldValue(`terms.${name}`, currentTarget.value)}
            />
          );
        })}
      </SimpleGrid>
      <Button
        size="compact-sm"
        variant="subtle"
        mt={6}
        onClick={() => form.setValues({ terms: {}, showsTerms: false })}
      >
        {t('jobs.form.usualTerms')}
      </Button>
    </Fieldset>
  );
}
