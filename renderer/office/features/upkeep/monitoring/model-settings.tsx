import { Autocomplete, Checkbox, SimpleGrid, TextInput } from '@mantine/core';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { SettingsRecord } from '#shared/schemas/platform/settings.ts';
import { api } from '#common/api.ts';
import { ConnectionForm, SecretInput, useConnectionTest } from '#office/components/forms/connection-form.tsx';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { Section } from '#office/components/pages/section.tsx';
import { useSettings, useSettingsForm } from '#office/features/platform/settings/index.ts';
import { editing } from '#office/lib/use-clashes.ts';

const NAMED_MODELS = 8;

export default function ModelSettings() {
  const { t } = useTranslation();
  const settings = useSettings();
  return (
    <Section title={t('monitoring.model.title')} description={t('monitoring.model.hint')}>
      <QueryState query={settings}>{({ model }) => <ModelForm saved={model} />}</QueryState>
    </Section>
  );
}

function valuesOf({ baseUrl, name, timeoutSeconds }: SettingsRecord['model']) {
  return {
    model: { baseUrl: baseUrl ?? '', name, apiKey: '', timeoutSeconds: String(timeoutSeconds) },
    removeKey: false,
  };
}

function ModelForm({ saved }: { saved: SettingsRecord['model'] }) {
  const { t } = useTranslation();
  const [models, setModels] = useState<string[]>([]);
  const test = useConnectionTest(async () => {
    const offered = [...new Set((await api.post('/api/monitoring/model/test')).models)];
    setModels(offered);
    const names = offered.slice(0, NAMED_MODELS).join(', ');
    return { success: true, detail: names ? t('monitoring.model.offered', { names }) : t('monitoring.model.noModels') };
  });
  const form = useSettingsForm({
    ...editing({ model: saved }, ({ model }) => valuesOf(model)),
    // The saved key is never sent back, so a blank field means "keep it".
    toBody: ({ model: { apiKey, ...model }, removeKey }) => ({
      model: { ...model, ...((apiKey || removeKey) && { apiKey }) },
    }),
    onSuccess({ model }) {
      form.setValues(valuesOf(model));
      form.resetDirty(valuesOf(model));
      test.afterSaving();
    },
  });

  return (
    <ConnectionForm form={form} test={test} canTest={form.values.model.baseUrl !== ''}>
      <TextInput
        label={t('monitoring.model.baseUrl')}
        description={t('monitoring.model.baseUrlHint')}
        placeholder="http://localhost:11434/v1"
        {...form.getInputProps('model.baseUrl')}
      />
      <SimpleGrid cols={{ base: 1, sm: 2 }} spacing="sm">
        <Autocomplete
          label={t('monitoring.model.name')}
          description={t('monitoring.model.nameHint')}
          data={models}
          {...form.getInputProps('model.name')}
        />
        <TextInput
          label={t('monitoring.model.timeout')}
          description={t('monitoring.model.timeoutHint')}
          inputMode="numeric"
          {...form.getInputProps('model.timeoutSeconds')}
        />
      </SimpleGrid>
      <SecretInput
        label={t('monitoring.model.apiKey')}
        description={t('monitoring.model.keyHint')}
        isSaved={saved.hasApiKey}
        {...form.getInputProps('model.apiKey')}
      />
      {saved.hasApiKey && (
        <Checkbox label={t('monitoring.model.removeKey')} {...form.getInputProps('removeKey', { type: 'checkbox' })} />
      )}
    </ConnectionForm>
  );
}
