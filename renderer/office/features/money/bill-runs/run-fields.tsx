import { Checkbox, Group, TextInput } from '@mantine/core';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { isDay } from '#shared/values/dates.ts';
import { useBooks } from '#office/features/money/books/index.ts';
import { useFormat, useToday } from '#office/lib/use-format.ts';
import type { RunOptions } from './use-run-options.ts';

type DayInputProps = { label: string; day: string; error?: string | false; onChange: (day: string) => void };

/** A date is passed on only when it is whole: while its year is typed it reads 0002, 0020, 0202. */
function DayInput({ day, onChange, ...props }: DayInputProps) {
  const [typed, setTyped] = useState<string>();
  return (
    <TextInput
      {...props}
      type="date"
      max="2099-12-31"
      w={160}
      value={typed ?? day}
      onBlur={() => setTyped(undefined)}
      onChange={({ currentTarget: { value } }) => {
        setTyped(value);
        if (isDay(value)) onChange(value);
      }}
    />
  );
}

type RunFieldsProps = { options: RunOptions; onChange: (changes: Partial<RunOptions>) => void };

export function RunFields({ options: { through, date, extraDays }, onChange }: RunFieldsProps) {
  const { t } = useTranslation();
  const format = useFormat();
  const today = useToday();
  const { lockedThrough } = useBooks();
  const isLocked = lockedThrough !== null && date <= lockedThrough;

  return (
    <Group align="flex-start" gap="sm">
      <DayInput
        label={t('billRuns.through')}
        day={through}
        error={through > today && t('billRuns.inFuture')}
        onChange={(day) => onChange({ through: day })}
      />
      <DayInput
        label={t('billRuns.date')}
        day={date}
        error={
          isLocked
            ? t('books.problems.locked', { date: format.day(lockedThrough) })
            : date > today && t('billRuns.inFuture')
        }
        onChange={(day) => onChange({ date: day })}
      />
      <Checkbox
        mt={{ sm: 30 }}
        label={t('billRuns.extraDays')}
        checked={extraDays}
        onChange={(event) => onChange({ extraDays: event.currentTarget.checked })}
      />
    </Group>
  );
}
