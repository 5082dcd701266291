import { Autocomplete, TextInput, type ComboboxParsedItem } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { windowText } from '#shared/values/time-window-text.ts';
import { FIRST_STOP, readTimeWindow } from '#shared/values/time-window.ts';
import type { JobForm } from './job-values.ts';

const usualWindows = [FIRST_STOP, 'AM', 'PM', '08:00 to 10:00', '10:00 to 12:00', '12:00 to 14:00', '14:00 to 16:00'];

/** The list is chosen here, by meaning and not by spelling. */
const unfiltered = ({ options }: { options: ComboboxParsedItem[] }) => options;

/** A time, or a window in its place. The time keeps its typing, and is back when the window is cleared. */
export function TimeFields({ form }: { form: JobForm }) {
  const { t } = useTranslation();
  const { time, timeWindow: typed } = form.values;
  const { value: timeWindow, problem } = readTimeWindow(typed);
  const understood = timeWindow && windowText(timeWindow, t);
  const isBeingTyped = understood && typed !== understood;

  function settle() {
    if (understood) form.setFieldValue('timeWindow', understood);
    else if (problem && typed.trim()) form.setFieldError('timeWindow', t(problem));
  }

  return (
    <>
      <TextInput
        type="time"
        label={t('jobs.form.time')}
        disabled={Boolean(timeWindow)}
        {...form.getInputProps('time')}
        value={timeWindow ? '' : time}
      />
      <Autocomplete
        label={t('timeWindows.label')}
        placeholder={t('timeWindows.example')}
        data={isBeingTyped ? [understood] : usualWindows.map((usual) => windowText(usual, t))}
        filter={unfiltered}
        maxDropdownHeight={280}
        openOnFocus={false}
        comboboxProps={{ width: 'max-content', position: 'bottom-start' }}
        {...form.getInputProps('timeWindow')}
        onBlur={settle}
      />
    </>
  );
}
