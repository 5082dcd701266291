import { Checkbox, Stack, Switch, Text, TextInput } from '@mantine/core';
import type { UseFormReturnType } from '@mantine/form';
import { useTranslation } from 'react-i18next';
import { weekParts, type OpeningHours, type WeekPart } from '#shared/values/opening-hours.ts';
import classes from './hours-fields.module.css';

/** What the fields offer until something else is typed. */
const usualHours = { opens: '07:00', closes: '17:00' };

export function hoursValues(week: OpeningHours | null) {
  const valuesOf = (part: WeekPart) => ({
    isOpen: week ? week[part] !== null : part !== 'sunday',
    ...(week?.[part] ?? usualHours),
  });
  return {
    isSet: week !== null,
    weekdays: valuesOf('weekdays'),
    saturday: valuesOf('saturday'),
    sunday: valuesOf('sunday'),
  };
}
type HoursValues = ReturnType<typeof hoursValues>;

export function hoursOfValues({ isSet, weekdays, saturday, sunday }: HoursValues): OpeningHours | null {
  const hoursOf = ({ isOpen, ...hours }: HoursValues[WeekPart]) => (isOpen ? hours : null);
  return isSet ? { weekdays: hoursOf(weekdays), saturday: hoursOf(saturday), sunday: hoursOf(sunday) } : null;
}

type HoursForm = Pick<UseFormReturnType<{ openingHours: HoursValues }>, 'values' | 'getInputProps'>;

export function HoursFields({ form }: { form: HoursForm }) {
  const { t } = useTranslation();
  const week = form.values.openingHours;

  return (
    <Stack gap="xs">
      <Switch
        label={t('dumpSites.hours.switch')}
        description={week.isSet ? undefined : t('dumpSites.hours.alwaysOpen')}
        {...form.getInputProps('openingHours.isSet', { type: 'checkbox' })}
      />
      {week.isSet &&
        weekParts.map((part) => {
          const days = t(`dumpSites.hours.parts.${part}`);
          return (
            <div key={part} className={classes.row}>
              <Checkbox
                label={days}
                mt={8}
                {...form.getInputProps(`openingHours.${part}.isOpen`, { type: 'checkbox' })}
              />
              {week[part].isOpen ? (
                (['opens', 'closes'] as const).map((end) => (
                  <TextInput
                    key={end}
                    type="time"
                    aria-label={t(`dumpSites.hours.${end}`, { days })}
                    {...form.getInputProps(`openingHours.${part}.${end}`)}
                  />
                ))
              ) : (
                <Text c="dimmed" mt={8}>
                  {t('dumpSites.hours.closed')}
                </Text>
              )}
            </div>
          );
        })}
    </Stack>
  );
}
