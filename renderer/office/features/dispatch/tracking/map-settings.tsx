import { Stack, Switch, TextInput } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { SaveButton } from '#office/components/forms/save-button.tsx';
import { Section } from '#office/components/pages/section.tsx';
import { useSettingsForm } from '#office/features/platform/settings/index.ts';

const OPENSTREETMAP_TILES = 'https://tile.openstreetmap.org/{z}/{x}/{y}.png';

export function MapSettings({ tileUrl }: { tileUrl: string | null }) {
  const { t } = useTranslation();
  const form = useSettingsForm({
    initialValues: { isOn: tileUrl !== null, map: { tileUrl: tileUrl ?? OPENSTREETMAP_TILES } },
    toBody: ({ isOn, map }) => ({ map: isOn ? map : { tileUrl: null } }),
    // The hosts that a page may take pictures from are fixed when it loads.
    onSuccess: ({ map }) => map.tileUrl && location.reload(),
  });

  return (
    <Section title={t('tracking.settings.map')} description={t('tracking.settings.mapHint')}>
      <form {...form.formProps}>
        <Stack gap="sm">
          <Switch label={t('tracking.settings.tilesOn')} {...form.getInputProps('isOn', { type: 'checkbox' })} />
          {form.values.isOn && (
            <TextInput
              label={t('tracking.settings.tileUrl')}
              description={t('tracking.settings.tileUrlHint')}
              {...form.getInputProps('map.tileUrl')}
            />
          )}
          <SaveButton form={form} />
        </Stack>
      </form>
    </Section>
  );
}
