import { Text, TextInput } from '@mantine/core';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { isDay } from '#shared/values/dates.ts';

/** Cleared, it gives null. A day is passed on only when it is whole: while its year is typed it reads 0002, 0020. */
export function AsOfInput({ value, onChange }: { value: string; onChange: (day: string | null) => void }) {
  const { t } = useTranslation();
  const [typed, setTyped] = useState<string | null>(null);
  return (
    <TextInput
      type="date"
      max="2099-12-31"
      aria-label={t('receivables.asOf')}
      leftSection={
        <Text size="xs" c="dimmed" aria-hidden>
          {t('receivables.asOfShort')}
        </Text>
      }
      leftSectionWidth={46}
      value={typed ?? value}
      onBlur={() => setTyped(null)}
      onChange={({ currentTarget: { value: day } }) => {
        setTyped(day);
        if (day === '' || isDay(day)) onChange(day || null);
      }}
    />
  );
}
