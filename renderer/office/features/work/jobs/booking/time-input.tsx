import { Autocomplete } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { promiseText, windowText } from '#shared/values/time-window-text.ts';
import { FIRST_STOP, readTimeOrWindow } from '#shared/values/time-window.ts';
import type { JobForm } from './job-values.ts';

const usualWindows = [FIRST_STOP, 'AM', 'PM', '08:00 to 10:00', '10:00 to 12:00', '12:00 to 14:00', '14:00 to 16:00'];

/** A time or a window. It offers the usual windows or, while one types, what it understands. Leaving takes that. */
export function TimeInput({ form }: { form: JobForm }) {
  const { t } = useTranslation();
  const typed = form.values.time;
  const { value, problem } = readTimeOrWindow(typed);
  const understood = value && promiseText(value, t);

  return (
    <Autocomplete
      {...form.getInputProps('time')}
      label={t('jobs.form.time')}
      placeholder={t('jobs.time.example')}
      data={understood && understood !== typed ? [understood] : usualWindows.map((usual) => windowText(usual, t))}
      // The choices go by meaning, and need not be spelled like what is typed.
      filter={({ options }) => options}
      maxDropdownHeight={280}
      openOnFocus={false}
      comboboxProps={{ width: 'max-content', position: 'bottom-start' }}
      onBlur={() => (problem ? form.setFieldError('time', t(problem)) : form.setFieldValue('time', understood ?? ''))}
    />
  );
}
