import { Button, Group, Stack, Text, TextInput } from '@mantine/core';
import { randomId } from '@mantine/hooks';
import { IconPlus, IconX } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { IconButton } from '#office/components/display/icon-button.tsx';
import { MoneyInput } from '#office/components/forms/money-input.tsx';
import type { ApiForm } from '#office/lib/use-api-form.ts';
import type { CountValues } from './count-values.ts';

export function CheckRows({ form }: { form: ApiForm<CountValues> }) {
  const { t } = useTranslation();
  const { checks } = form.values;
  const field = (row: number, name: 'payer' | 'reference' | 'amount') => ({
    'aria-label': t('cashUps.count.ofCheck', { field: t(`cashUps.check.${name}`), number: row + 1 }),
    placeholder: t(`cashUps.check.${name}`),
    autoComplete: 'off',
    ...form.getInputProps(`checks.${row}.${name}`),
  });
  const add = () => form.insertListItem('checks', { key: randomId(), payer: '', reference: '', amount: '' });

  return (
    <Stack gap={6} role="group" aria-label={t('cashUps.checks')}>
      <Group justify="space-between">
        <Text fw={600}>{t('deposits.checksCounted', { total: checks.length })}</Text>
        <Button size="compact-sm" variant="subtle" leftSection={<IconPlus size={14} />} onClick={add}>
          {t('cashUps.count.addCheck')}
        </Button>
      </Group>
      {checks.map(({ key, payer, amount }, row) => (
        <Group key={key} gap={6} align="flex-start" mb={{ base: 'xs', sm: 0 }}>
          <TextInput flex="3 1 20rem" autoFocus={!payer && !amount} {...field(row, 'payer')} />
          <TextInput flex="1 1 6rem" {...field(row, 'reference')} />
          <MoneyInput flex="1 1 8rem" {...field(row, 'amount')} />
          <IconButton
            mt={4}
            label={t('cashUps.count.removeCheck', { number: row + 1 })}
            icon={IconX}
            onClick={() => form.removeListItem('checks', row)}
          />
        </Group>
      ))}
    </Stack>
  );
}
