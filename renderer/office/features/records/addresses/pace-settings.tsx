import { SimpleGrid, Stack, TextInput } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import type { Settings } from '#shared/schemas/platform/settings.ts';
import { SaveButton } from '#office/components/forms/save-buttons.tsx';
import { Section } from '#office/components/pages/section.tsx';
import { useSettingsForm } from '#office/features/platform/settings/index.ts';
import { editing } from '#office/lib/use-clashes.ts';

const calls = ['siteMinutes', 'dumpMinutes', 'yardMinutes'] as const;
const columns = { base: 1, sm: 3 };

const valuesOf = ({ shiftStart, shiftMinutes, milesPerHour, ...minutes }: Settings['planning']) => ({
  shiftHours: String(Number((shiftMinutes / 60).toFixed(2))),
  planning: {
    shiftStart,
    milesPerHour: String(milesPerHour),
    siteMinutes: String(minutes.siteMinutes),
    dumpMinutes: String(minutes.dumpMinutes),
    yardMinutes: String(minutes.yardMinutes),
  },
});

const minutesIn = (hours: string) => Math.round(Number(hours.replace(',', '.')) * 60);

export function PaceSettings({ saved }: { saved: Settings['planning'] }) {
  const { t } = useTranslation();
  const form = useSettingsForm({
    ...editing({ planning: saved }, ({ planning }) => valuesOf(planning)),
    validate: ({ shiftHours }) => ({
      shiftHours:
        !(minutesIn(shiftHours) >= 60 && minutesIn(shiftHours) <= 24 * 60) && t('addresses.planning.shiftRange'),
    }),
    toBody: ({ planning, shiftHours }) => ({ planning: { ...planning, shiftMinutes: minutesIn(shiftHours) } }),
  });

  return (
    <Section title={t('addresses.planning.pace')} description={t('addresses.planning.paceHint')}>
      <form {...form.formProps}>
        <Stack gap="sm">
          <SimpleGrid cols={columns} spacing="sm">
            <TextInput
              type="time"
              label={t('addresses.planning.shiftStart')}
              {...form.getInputProps('planning.shiftStart')}
            />
            <TextInput
              inputMode="decimal"
              label={t('addresses.planning.shiftHours')}
              {...form.getInputProps('shiftHours')}
            />
            <TextInput
              inputMode="numeric"
              label={t('addresses.planning.milesPerHour')}
              {...form.getInputProps('planning.milesPerHour')}
            />
            {calls.map((call) => (
              <TextInput
                key={call}
                inputMode="numeric"
                label={t(`addresses.planning.${call}`)}
                {...form.getInputProps(`planning.${call}`)}
              />
            ))}
          </SimpleGrid>
          <SaveButton form={form} />
        </Stack>
      </form>
    </Section>
  );
}
