import { Button, Stack, Switch, TextInput } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import type { SettingsRecord } from '#shared/schemas/platform/settings.ts';
import { api } from '#common/api.ts';
import { confirm } from '#office/components/dialogs/confirm.tsx';
import { ConnectionForm, SecretInput, useConnectionTest } from '#office/components/forms/connection-form.tsx';
import { SaveButton } from '#office/components/forms/save-buttons.tsx';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { Section } from '#office/components/pages/section.tsx';
import { useSettings, useSettingsForm } from '#office/features/platform/settings/index.ts';
import { useAction } from '#office/lib/use-action.ts';
import { editing } from '#office/lib/use-clashes.ts';
import { DriverLinks } from './driver-links.tsx';
import { TruckLinks } from './truck-links.tsx';

export default function TrackingSettings() {
  const { t } = useTranslation();
  return (
    <QueryState query={useSettings()}>
      {({ samsara, map }) => (
        <>
          <Section title="Samsara" description={t('tracking.settings.hint')}>
            <SamsaraForm saved={samsara} />
          </Section>
          {samsara.hasToken && <DriverLinks />}
          {samsara.hasToken && <TruckLinks />}
          <MapSettings tileUrl={map.tileUrl} />
        </>
      )}
    </QueryState>
  );
}

function SamsaraForm({ saved }: { saved: SettingsRecord['samsara'] }) {
  const { hasToken } = saved;
  const { t } = useTranslation();
  const test = useConnectionTest(() => api.get('/api/samsara/test', { query: { refresh: true } }));
  const form = useSettingsForm({
    ...editing({ samsara: saved }, ({ samsara: { baseUrl, tagFilter } }) => ({
      samsara: { token: '', baseUrl, tagFilter },
    })),
    toBody: ({ samsara }) => ({ samsara: { ...samsara, token: samsara.token.trim() || undefined } }),
    onSuccess({ samsara }) {
      const values = { samsara: { token: '', baseUrl: samsara.baseUrl, tagFilter: samsara.tagFilter } };
      form.setValues(values);
      form.resetDirty(values);
      test.afterSaving();
    },
  });

  const disconnect = useAction({
    run: () => api.patch('/api/settings', { body: { samsara: { token: null } } }),
    refresh: ['settings'],
    failure: t('settings.saveFailed'),
  });
  async function askToDisconnect() {
    const title = t('tracking.connection.disconnect');
    const message = t('tracking.connection.confirmDisconnect');
    if (await confirm({ title, message, confirmLabel: title, danger: true })) disconnect.mutate();
  }
  const disconnectButton = hasToken && (
    <Button variant="subtle" color="red" mr="auto" onClick={() => void askToDisconnect()}>
      {t('tracking.connection.disconnect')}
    </Button>
  );

  return (
    <ConnectionForm
      form={form}
      test={test}
      canTest={hasToken || form.values.samsara.token !== ''}
      actions={disconnectButton}
    >
      <SecretInput label={t('tracking.settings.token')} isSaved={hasToken} {...form.getInputProps('samsara.token')} />
      <TextInput
        label={t('tracking.settings.baseUrl')}
        description={t('tracking.settings.baseUrlHint')}
        {...form.getInputProps('samsara.baseUrl')}
      />
      <TextInput
        label={t('tracking.settings.tagFilter')}
        description={t('tracking.settings.tagFilterHint')}
        {...form.getInputProps('samsara.tagFilter')}
      />
    </ConnectionForm>
  );
}

const OPENSTREETMAP_TILES = 'https://tile.openstreetmap.org/{z}/{x}/{y}.png';

function MapSettings({ tileUrl }: { tileUrl: string | null }) {
  const { t } = useTranslation();
  const form = useSettingsForm({
    ...editing({ map: { tileUrl } }, ({ map }) => ({
      isOn: map.tileUrl !== null,
      map: { tileUrl: map.tileUrl ?? OPENSTREETMAP_TILES },
    })),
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
