import { Button, Fieldset, Group, SimpleGrid, Text } from '@mantine/core';
import { IconCash } from '@tabler/icons-react';
import type { ChangeEvent } from 'react';
import { useTranslation } from 'react-i18next';
import { fromAmount } from '#shared/values/money.ts';
import { useBooks } from '#office/features/money/books/index.ts';
import type { SlotProps } from '#office/lib/feature.ts';
import { MoneyFields } from '../money-fields.tsx';
import { centsOf } from '../payment-words.ts';
import { likelyMethod } from './prepayments.ts';
import { Remainder } from './remainder.tsx';

export default function BookingPrepayment({
  typed,
  total,
  paymentMethod,
  errors,
  onChange,
}: SlotProps['booking.prepayment']) {
  const { t } = useTranslation();
  const { isEnabled } = useBooks();
  if (!typed) {
    return (
      isEnabled && (
        <Group>
          <Button
            size="compact-sm"
            variant="subtle"
            leftSection={<IconCash size={16} />}
            onClick={() => onChange({ amount: null, method: likelyMethod(paymentMethod), reference: '' })}
          >
            {t('payments.prepay.take')}
          </Button>
        </Group>
      )
    );
  }

  const values = { ...typed, amount: typed.amount ?? total ?? '' };
  const getInputProps = (field: keyof typeof values) => ({
    value: values[field],
    error: errors[`prepayment.${field}`],
    onChange: ({ currentTarget }: ChangeEvent<HTMLInputElement>) =>
      onChange({ ...typed, [field]: currentTarget.value }),
  });

  return (
    <Fieldset legend={t('payments.prepay.one')} p="xs" pt={2}>
      <SimpleGrid cols={{ base: 2, sm: 4 }} spacing="sm">
        <MoneyFields form={{ values, getInputProps }} hasFocus />
      </SimpleGrid>
      {errors.prepayment && <Text c="red">{errors.prepayment}</Text>}
      <Group justify="space-between" gap="xs" mt={6}>
        <Remainder cents={centsOf(values.amount)} dueCents={total ? fromAmount(total) : null} />
        <Button size="compact-sm" variant="subtle" onClick={() => onChange(null)}>
          {t('payments.prepay.remove')}
        </Button>
      </Group>
    </Fieldset>
  );
}
