import { Text, TextInput } from '@mantine/core';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { isDay } from '#shared/values/dates.ts';

export type Days = { from: string; to: string };

const isUsable = ({ from, to }: Days) =>
  [from, to].every((day) => day === '' || isDay(day)) && !isBackwards({ from, to });
const isBackwards = ({ from, to }: Days) => isDay(from) && isDay(to) && to < from;

/** Two date fields. A date is passed on only when it is whole: while its year is typed it reads 0002, 0020, 0202. */
export function PeriodInputs({ days, onChange }: { days: Days; onChange: (days: Days) => void }) {
  const { t } = useTranslation();
  const [typed, setTyped] = useState(days);
  const [given, setGiven] = useState(days);
  if (given.from !== days.from || given.to !== days.to) {
    setGiven(days);
    setTyped(days);
  }

  function change(end: keyof Days, day: string) {
    const next = { ...typed, [end]: day };
    setTyped(next);
    if (isUsable(next)) onChange(next);
  }

  return (['from', 'to'] as const).map((end) => (
    <TextInput
      key={end}
      type="date"
      max="2099-12-31"
      aria-label={t(`reports.${end}`)}
      leftSection={
        <Text size="xs" c="dimmed" aria-hidden>
          {t(`reports.${end}`)}
        </Text>
      }
      leftSectionWidth={52}
      value={typed[end]}
      error={end === 'to' && isBackwards(typed) && t('validation.endBeforeStart')}
      onChange={(event) => change(end, event.currentTarget.value)}
    />
  ));
}
