import { Anchor, Group, Text, TextInput } from '@mantine/core';
import { IconX } from '@tabler/icons-react';
import type { TFunction } from 'i18next';
import { useId, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { chargeArithmetic, chargeLabel } from '#shared/rules/money/bill-lines.ts';
import type { BillLine } from '#shared/rules/money/draft-bill.ts';
import type { Job } from '#shared/schemas/work/jobs/job-record.ts';
import { estimateCents, formatCents, fromAmount } from '#shared/values/money.ts';
import { IconButton } from '#office/components/display/icon-button.tsx';
import { MoneyInput } from '#office/components/forms/money-input.tsx';
import { centsOf, type DraftLine } from './draft-lines.ts';
import classes from './reconcile-dialog.module.css';

type LineRowProps = {
  job: Job;
  line: DraftLine;
  priceEstimate?: string;
  errors: { amount: ReactNode; description: ReactNode };
  onChange: (changes: Partial<DraftLine>) => void;
  /** Gives up the typed amount for the one that is worked out. */
  onFollow: () => void;
  /** Only for a line that the clerk added. A worked-out one is waived by typing 0. */
  onRemove?: () => void;
};

export function LineRow({ job, line, priceEstimate, errors, onChange, onFollow, onRemove }: LineRowProps) {
  const { t } = useTranslation();
  const errorId = useId();
  const label = chargeLabel(t, { ...line, quantity: line.workedOut?.quantity });
  const name = line.workedOut?.feeId ? label : t(`billing.chargeKinds.${line.kind}`);
  const error = errors.amount ?? errors.description;

  return (
    <div className={classes.line} style={{ alignItems: onRemove ? 'end' : 'center' }}>
      {onRemove ? (
        <Group gap="xs" style={{ rowGap: 0 }}>
          <Text miw="4.5rem">{name}</Text>
          <TextInput
            flex="1 1 10rem"
            autoFocus={line.amount === ''}
            aria-label={t('billing.lines.descriptionOf', { line: name })}
            placeholder={t('billing.lines.description')}
            value={line.description}
            error={Boolean(errors.description)}
            onChange={(event) => onChange({ description: event.currentTarget.value })}
            rightSection={
              <IconButton label={t('billing.lines.remove', { line: name })} icon={IconX} size="sm" onClick={onRemove} />
            }
          />
        </Group>
      ) : (
        <div className={classes.name}>
          <Text>{label}</Text>
          <Text size="xs" c="dimmed">
            {explain(t, job, line, priceEstimate)}
          </Text>
          <ChangeSinceOldBill line={line} onFollow={onFollow} />
        </div>
      )}
      <MoneyInput
        aria-label={t('billing.lines.amountOf', { line: name })}
        aria-errormessage={errorId}
        styles={{ input: { textAlign: 'right' } }}
        value={line.amount}
        error={Boolean(errors.amount)}
        onChange={(event) => onChange({ amount: event.currentTarget.value })}
      />
      {error && (
        <Text id={errorId} role="alert" size="xs" c="red">
          {error}
        </Text>
      )}
    </div>
  );
}

/** Tax that is worked out follows the other lines, and has no field. */
export function TaxRow({ line }: { line: BillLine }) {
  const { t } = useTranslation();
  const name = chargeLabel(t, line);
  return (
    <div className={classes.line} style={{ alignItems: 'center' }}>
      <div className={classes.name}>
        <Text>{name}</Text>
        <Text size="xs" c="dimmed">
          {chargeArithmetic(t, line)}
        </Text>
      </div>
      <Text
        component="output"
        aria-live="off"
        aria-label={t('billing.lines.amountOf', { line: name })}
        ta="right"
        pr="sm"
      >
        {formatCents(line.cents)}
      </Text>
    </div>
  );
}

function ChangeSinceOldBill({ line, onFollow }: Pick<LineRowProps, 'line' | 'onFollow'>) {
  const { t } = useTranslation();
  const { formerCents, workedOut } = line;
  if (formerCents === undefined || !workedOut) return null;
  const amounts = { former: formatCents(formerCents), amount: formatCents(workedOut.cents) };
  return (
    <Text size="xs" c="orange">
      {t('billing.lines.moved', amounts)}{' '}
      {centsOf(line) !== workedOut.cents && (
        <Anchor component="button" type="button" size="xs" underline="always" onClick={onFollow}>
          {t('billing.lines.follow', amounts)}
        </Anchor>
      )}
    </Text>
  );
}

function explain(t: TFunction, job: Job, line: DraftLine, priceEstimate?: string) {
  const { workedOut } = line;
  if (!workedOut) {
    const cents = priceEstimate ? fromAmount(priceEstimate) : estimateCents(job.dumpsterSize);
    return job.outcome ? t('billing.lines.noFee') : t('billing.lines.noPrice', { amount: formatCents(cents) });
  }
  const isChanged = centsOf(line) !== workedOut.cents && line.formerCents === undefined;
  const before = isChanged && t('billing.lines.changedFrom', { amount: formatCents(workedOut.cents) });
  return [chargeArithmetic(t, workedOut), before].filter(Boolean).join(' · ');
}
