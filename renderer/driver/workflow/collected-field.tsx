import { IconCash, IconCheck } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { formatCents, readCents, toAmount } from '#shared/values/money.ts';
import { differenceText } from '../charges/balance.tsx';
import { Field } from '../parts/fields.tsx';

type Props = {
  dueCents: number | null;
  value: string;
  problem: string | undefined;
  onChange: (collected: string) => void;
};

/**
 * The amount is money in the driver's hand, so it never follows what is due: an extra may be found at the dump, after the
 * customer has paid. The difference shows instead, and one more tap takes the new total.
 */
export function CollectedField({ dueCents, value, problem, onChange }: Props) {
  const { t } = useTranslation();
  const typed = readCents(value);
  const owedCents = dueCents !== null && !typed.problem ? dueCents - typed.value : null;

  return (
    <>
      {dueCents ? (
        <button
          type="button"
          className="button strong"
          aria-pressed={owedCents === 0}
          onClick={() => onChange(toAmount(dueCents))}
        >
          {owedCents === 0 ? <IconCheck /> : <IconCash />}
          {t('driver.work.paidInFull')}
        </button>
      ) : null}
      <Field
        label={dueCents ? t('driver.work.collectedOf', { price: formatCents(dueCents) }) : t('driver.work.collected')}
        inputMode="decimal"
        value={value}
        problem={problem}
        onChange={onChange}
      />
      {owedCents ? (
        <p className="notice" data-tone="caution">
          <strong>{differenceText(t, owedCents)}</strong>
        </p>
      ) : null}
    </>
  );
}
