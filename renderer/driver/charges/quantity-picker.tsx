import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { limits } from '#shared/limits.ts';
import { ActionButton } from '../parts/action-button.tsx';
import { Field } from '../parts/fields.tsx';

// Keys and not a stepper, whose quick taps the app would take for one gloved tap that landed twice.
const quickQuantities = [1, 2, 3, 4, 5, 6, 7, 8, 9];

type Props = { current: number | undefined; onPick: (quantity: number) => Promise<void> };

export function QuantityPicker({ current, onPick }: Props) {
  const { t } = useTranslation();
  const [typed, setTyped] = useState('');
  const [showsProblem, setShowsProblem] = useState(false);
  const quantity = Number(typed);
  const isValid = /^\d+$/.test(typed.trim()) && quantity >= 1 && quantity <= limits.extraQuantity;

  async function pickTyped() {
    setShowsProblem(true);
    if (isValid) await onPick(quantity);
  }

  return (
    <>
      <div className="keys">
        {quickQuantities.map((each) => (
          <ActionButton
            key={each}
            className={each === current ? 'button primary' : 'button'}
            onPress={() => onPick(each)}
          >
            {each}
          </ActionButton>
        ))}
      </div>
      <Field
        label={t('driver.extras.otherQuantity')}
        inputMode="numeric"
        value={typed}
        problem={showsProblem && !isValid ? t('driver.extras.badQuantity', { limit: limits.extraQuantity }) : undefined}
        onChange={setTyped}
      />
      {typed !== '' && <ActionButton onPress={pickTyped}>{t('common.save')}</ActionButton>}
    </>
  );
}
