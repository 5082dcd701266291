import { Alert, Anchor, Button, Stack, Text, Title } from '@mantine/core';
import { useId, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { fromChargeLine } from '#shared/rules/money/bill-lines.ts';
import type { Quote } from '#shared/schemas/money/quotes.ts';
import { needsSize } from '#shared/values/job-kinds.ts';
import { formatAmount } from '#shared/values/money.ts';
import { ChargeRow, ChargeTable } from '../charge-table.tsx';
import type { JobForm, JobValues } from './job-values.ts';
import { QuoteTerms } from './quote-terms.tsx';
import classes from './quote.module.css';
import type { LiveQuote } from './use-quote.ts';

/**
 * What the dispatcher reads out. Figures that answer earlier typing are gray, and have no total.
 * `children` go right under the total.
 */
export function QuotePanel({ form, quote, children }: { form: JobForm; quote: LiveQuote; children: ReactNode }) {
  const { t } = useTranslation();
  const titleId = useId();
  const { latest, isCurrent, problem, change } = quote;
  const shown = problem ? undefined : latest;
  const figures = { gap: 6, 'aria-busy': !isCurrent, className: classes.figures };

  return (
    <Stack component="section" aria-labelledby={titleId} gap="xs" className={classes.panel}>
      <Title id={titleId} order={3}>
        {t('jobs.quote.title')}
      </Title>
      {change && (
        <Alert color="yellow" p="xs" title={t('jobs.quote.changed')}>
          <Text>{t('jobs.quote.changedHint', { from: formatAmount(change.from), to: formatAmount(change.to) })}</Text>
          <Button size="compact-sm" variant="default" mt={6} onClick={quote.acceptChange}>
            {t('jobs.quote.accept')}
          </Button>
        </Alert>
      )}
      {problem && <Text c="dimmed">{t('jobs.quote.failed', { problem })}</Text>}
      {shown && (
        <Stack {...figures}>
          {shown.jobPrice === null ? (
            <Text c="dimmed">{t(noPriceText(form.values))}</Text>
          ) : (
            <Figures form={form} quote={shown} total={isCurrent ? formatAmount(shown.total) : '…'} />
          )}
          <Remarks form={form} quote={shown} totalForAnyone={quote.totalForAnyone} />
        </Stack>
      )}
      {children}
      {shown && (
        <Stack {...figures}>
          <QuoteTerms form={form} quote={shown} />
        </Stack>
      )}
    </Stack>
  );
}

function noPriceText({ type, dumpsterSize }: JobValues) {
  if (type === 'inspection') return 'jobs.quote.freeInspection';
  return needsSize(type) && !dumpsterSize ? 'jobs.quote.chooseSize' : 'jobs.quote.noPrice';
}

function Figures({ form, quote, total }: { form: JobForm; quote: Quote; total: string }) {
  const { t } = useTranslation();
  const { type, waivedFeeIds, copied, isPriceTyped } = form.values;
  const { lines, ruleFees, priceSource, material } = quote;
  const [base, ...others] = lines;
  // The fees by rule come first, and are listed with those that are waived.
  const added = others.slice(ruleFees.filter(({ isWaived }) => !isWaived).length);

  function sourceText() {
    if (type === 'pickup' && priceSource !== 'typed') return t('prices.terms.pickup');
    const isCopied = priceSource === 'typed' && copied && !isPriceTyped;
    return priceSource && t(`jobs.quote.sources.${isCopied ? 'copied' : priceSource}`, { material });
  }

  function setWaived(feeId: number, isWaived: boolean) {
    const kept = waivedFeeIds.filter((id) => id !== feeId);
    form.setFieldValue('waivedFeeIds', isWaived ? [...kept, feeId] : kept);
  }

  return (
    <ChargeTable total={<span role="status">{total}</span>}>
      {base && <ChargeRow line={fromChargeLine(base)}>{sourceText()}</ChargeRow>}
      {ruleFees.map(({ isWaived, feeId = 0, ...line }) => (
        <ChargeRow key={feeId} line={fromChargeLine(line)} isWaived={isWaived}>
          <Anchor
            component="button"
            type="button"
            inherit
            aria-label={`${t(isWaived ? 'jobs.quote.charge' : 'jobs.quote.waive')}: ${line.description}`}
            onClick={() => setWaived(feeId, !isWaived)}
          >
            {t(isWaived ? 'jobs.quote.charge' : 'jobs.quote.waive')}
          </Anchor>
        </ChargeRow>
      ))}
      {added.map((line, position) => (
        <ChargeRow key={position} line={fromChargeLine(line)} />
      ))}
    </ChargeTable>
  );
}

function Remarks({ form, quote, totalForAnyone }: { form: JobForm; quote: Quote; totalForAnyone?: string }) {
  const { t } = useTranslation();
  const { isRecurring, extras } = form.values;
  if (quote.jobPrice === null) return null;
  const wasOther = totalForAnyone && Number(totalForAnyone) > 0 && totalForAnyone !== quote.total;
  return (
    <>
      {quote.isTaxExempt && <Text size="xs">{t('jobs.quote.taxExempt')}</Text>}
      {isRecurring && extras.length > 0 && <Text size="xs">{t('jobs.quote.extrasOnce')}</Text>}
      {wasOther && (
        <Text size="xs" fw={600}>
          {t('jobs.quote.forAnyone', { total: formatAmount(totalForAnyone) })}
        </Text>
      )}
      {quote.problems.includes('no-zip') && (
        <Text size="xs" c="orange">
          {t('jobs.quote.noZip')}
        </Text>
      )}
    </>
  );
}
