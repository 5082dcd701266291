import { Alert } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { blankTerms } from '#shared/rules/records/rental-terms.ts';
import { toTermsRecord } from '#shared/rules/work/job-terms.ts';
import { priceInput, termsOfInput } from '#shared/schemas/records/prices.ts';
import { termsPhrases } from './price-texts.ts';

/** Reads the form back, since a rate beside blank tons looks like haul-plus-tons and charges nothing. */
export function TermsInWords({ size, typed }: { size: string; typed: Record<string, string> }) {
  const { t } = useTranslation();
  const input = priceInput.safeParse(typed).data;
  if (!input || size === 'relocate') return null;

  const given = Object.entries(termsOfInput(input)).filter(([, value]) => value !== undefined);
  const terms = toTermsRecord({ ...blankTerms, ...Object.fromEntries(given) });
  const hasIdleRate = terms.includedTons === null && terms.perExtraTon !== null;
  return (
    <Alert role="note" color={hasIdleRate ? 'yellow' : 'gray'} py="xs">
      {termsPhrases(t, { ...terms, size }).map((phrase) => (
        <div key={phrase}>{phrase}</div>
      ))}
      {hasIdleRate && <div>{t('prices.idleRate')}</div>}
    </Alert>
  );
}
