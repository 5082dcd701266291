import { TextInput, type TextInputProps } from '@mantine/core';
import { IconCurrencyDollar } from '@tabler/icons-react';

/** Holds the text as typed: the shared schema reads it, and says why when it cannot. */
export function MoneyInput(props: TextInputProps) {
  return <TextInput inputMode="decimal" autoComplete="off" leftSection={<IconCurrencyDollar size={16} />} {...props} />;
}
