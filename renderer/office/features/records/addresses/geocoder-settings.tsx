import { Alert, Switch, Text, TextInput } from '@mantine/core';
import { IconAlertTriangle } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import type { Settings } from '#shared/schemas/platform/settings.ts';
import { api } from '#common/api.ts';
import { ConnectionForm, useConnectionTest } from '#office/components/forms/connection-form.tsx';
import { Section } from '#office/components/pages/section.tsx';
import { useSettingsForm } from '#office/features/platform/settings/index.ts';
import { editing } from '#office/lib/use-clashes.ts';

/** A miss or a failure changes no record, so no live message tells of it. */
const ASK_EVERY_MS = 5000;

export function GeocoderSettings({ saved }: { saved: Settings['geocoder'] }) {
  const { t } = useTranslation();
  const test = useConnectionTest(() => api.post('/api/places/geocoder/test'));
  const form = useSettingsForm({
    ...editing({ geocoder: saved }, ({ geocoder }) => ({ geocoder: { ...geocoder, baseUrl: geocoder.baseUrl ?? '' } })),
    toBody: (values) => values,
    onSuccess: () => test.afterSaving(),
  });
  const { enabled } = form.values.geocoder;

  return (
    <Section title={t('addresses.geocoder.title')} description={t('addresses.geocoder.hint')}>
      <ConnectionForm form={form} test={test} canTest={enabled}>
        <Switch
          label={t('addresses.geocoder.switch')}
          description={t('addresses.geocoder.whatLeaves')}
          {...form.getInputProps('geocoder.enabled', { type: 'checkbox' })}
        />
        {enabled && (
          <TextInput
            label={t('tracking.settings.baseUrl')}
            description={t('addresses.settings.baseUrlHint')}
            {...form.getInputProps('geocoder.baseUrl')}
          />
        )}
        {saved.enabled && <Progress />}
      </ConnectionForm>
    </Section>
  );
}

function Progress() {
  const { t } = useTranslation();
  const { data } = useQuery({
    queryKey: ['settings', 'geocoder'],
    queryFn: () => api.get('/api/places/geocoder'),
    refetchInterval: ASK_EVERY_MS,
  });
  if (!data) return null;
  const { waiting, notFound, problem } = data;

  return (
    <>
      {waiting + notFound === 0 && <Text>{t('addresses.geocoder.allPlaced')}</Text>}
      {waiting > 0 && <Text>{t('addresses.geocoder.waiting', { count: waiting })}</Text>}
      {notFound > 0 && <Text>{t('addresses.geocoder.notFound', { count: notFound })}</Text>}
      {problem && (
        <Alert color="yellow" icon={<IconAlertTriangle />} title={problem}>
          {t('addresses.geocoder.keepsTrying')}
        </Alert>
      )}
    </>
  );
}
