import { NativeSelect, TextInput } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import type { SettingsRecord } from '#shared/schemas/platform/settings.ts';
import { api } from '#common/api.ts';
import { ConnectionForm, SecretInput, useConnectionTest } from '#office/components/forms/connection-form.tsx';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { Section } from '#office/components/pages/section.tsx';
import { useSettings, useSettingsForm } from '#office/features/platform/settings/index.ts';
import { editing } from '#office/lib/use-clashes.ts';

const providers = ['off', 'photon', 'google'] as const;

export default function AddressSettings() {
  const { t } = useTranslation();
  return (
    <Section title={t('addresses.settings.title')} description={t('addresses.settings.hint')}>
      <QueryState query={useSettings()}>{({ places }) => <AddressForm saved={places} />}</QueryState>
    </Section>
  );
}

const valuesOf = ({ provider, baseUrl }: SettingsRecord['places']) => ({
  places: { provider, baseUrl: baseUrl ?? '', apiKey: '' },
});

function AddressForm({ saved }: { saved: SettingsRecord['places'] }) {
  const { t } = useTranslation();
  const test = useConnectionTest(() => api.post('/api/places/test'));
  const form = useSettingsForm({
    ...editing({ places: saved }, ({ places }) => valuesOf(places)),
    toBody: ({ places }) => ({
      places: { ...places, apiKey: places.provider === 'google' ? places.apiKey.trim() || undefined : null },
    }),
    onSuccess({ places }) {
      form.setValues(valuesOf(places));
      form.resetDirty(valuesOf(places));
      test.afterSaving();
    },
  });
  const { provider } = form.values.places;

  function chooseProvider(chosen: string) {
    // One provider's server must not be sent the other's key.
    const next = providers.find((each) => each === chosen) ?? 'off';
    form.setValues({ places: { provider: next, baseUrl: '', apiKey: '' } });
    test.beforeSaving(false);
  }

  return (
    <ConnectionForm form={form} test={test} canTest={provider !== 'off'}>
      <NativeSelect
        label={t('addresses.settings.provider')}
        description={t(`addresses.settings.about.${provider}`)}
        data={providers.map((value) => ({ value, label: t(`addresses.settings.providers.${value}`) }))}
        value={provider}
        onChange={(event) => chooseProvider(event.currentTarget.value)}
      />
      {provider === 'google' && (
        <SecretInput
          label={t('addresses.settings.apiKey')}
          description={t('addresses.settings.apiKeyHint')}
          isSaved={saved.hasApiKey}
          {...form.getInputProps('places.apiKey')}
        />
      )}
      {provider !== 'off' && (
        <TextInput
          label={t('tracking.settings.baseUrl')}
          description={t('addresses.settings.baseUrlHint')}
          {...form.getInputProps('places.baseUrl')}
        />
      )}
    </ConnectionForm>
  );
}
