import { Autocomplete } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { windowText } from '#shared/values/time-window-text.ts';
import { FIRST_STOP, readTimeWindow } from '#shared/values/time-window.ts';

const usualWindows = [FIRST_STOP, 'AM', 'PM', '08:00 to 10:00', '10:00 to 12:00', '12:00 to 14:00', '14:00 to 16:00'];

type TimeWindowInputProps = {
  value?: string;
  error?: ReactNode;
  onChange: (typed: string) => void;
  onProblem: (message: string) => void;
};

/** Offers the usual windows or, while one is typed, what it understands. Leaving the field takes that. */
export function TimeWindowInput({ value: typed = '', onChange, onProblem, ...input }: TimeWindowInputProps) {
  const { t } = useTranslation();
  const { value: timeWindow, problem } = readTimeWindow(typed);
  const understood = timeWindow && windowText(timeWindow, t);

  function settle() {
    if (understood) onChange(understood);
    else if (problem && typed.trim()) onProblem(t(problem));
  }

  return (
    <Autocomplete
      {...input}
      label={t('timeWindows.label')}
      placeholder={t('timeWindows.example')}
      value={typed}
      data={understood && understood !== typed ? [understood] : usualWindows.map((usual) => windowText(usual, t))}
      // The choices go by meaning, and need not be spelled like what is typed.
      filter={({ options }) => options}
      maxDropdownHeight={280}
      openOnFocus={false}
      comboboxProps={{ width: 'max-content', position: 'bottom-start' }}
      onChange={onChange}
      onBlur={settle}
    />
  );
}
