import { Alert, Autocomplete, Button, Checkbox, Group, SimpleGrid, Stack, Text, TextInput } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { api } from '#common/api.ts';
import { QueryState } from '#office/components/query-state.tsx';
import { Section } from '#office/components/section.tsx';
import { useAction } from '#office/lib/use-action.ts';
import type { ModelList } from '#shared/schemas/monitoring.ts';
import type { SettingsRecord } from '#shared/schemas/settings.ts';
import { useSettings, useSettingsForm } from '../settings/use-settings.ts';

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
  const test = useAction({
    run: () => api.post<ModelList>('/api/monitoring/model/test'),
    failure: t('monitoring.model.testFailed'),
  });
  const form = useSettingsForm({
    initialValues: valuesOf(saved),
    // The saved key is never sent back, so a blank field means "keep it".
    toBody: ({ model: { apiKey, ...model }, removeKey }) => ({
      model: { ...model, ...((apiKey || removeKey) && { apiKey }) },
    }),
    onSuccess({ model }) {
      form.setValues(valuesOf(model));
      form.resetDirty(valuesOf(model));
      test.reset();
    },
  });
  const models = test.data && [...new Set(test.data.models)];

  return (
    <form {...form.formProps}>
      <Stack gap="sm">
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
        <TextInput
          type="password"
          autoComplete="new-password"
          label={t('monitoring.model.apiKey')}
          description={t(`monitoring.model.${saved.hasApiKey ? 'keySaved' : 'keyHint'}`)}
          {...form.getInputProps('model.apiKey')}
        />
        {saved.hasApiKey && (
          <Checkbox
            label={t('monitoring.model.removeKey')}
            {...form.getInputProps('removeKey', { type: 'checkbox' })}
          />
        )}
        {models && (
          <Alert color="green">
            {models.length > 0
              ? t('monitoring.model.connected', { names: models.slice(0, NAMED_MODELS).join(', ') })
              : t('monitoring.model.noModels')}
          </Alert>
        )}
        <Group justify="flex-end" gap="xs">
          {form.isDirty() && (
            <Text size="xs" c="dimmed">
              {t('monitoring.model.saveFirst')}
            </Text>
          )}
          <Button
            variant="default"
            disabled={form.isDirty() || !saved.baseUrl}
            loading={test.isPending}
            onClick={() => test.mutate()}
          >
            {t('monitoring.model.test')}
          </Button>
          <Button type="submit" loading={form.isPending}>
            {t('common.saveChanges')}
          </Button>
        </Group>
      </Stack>
    </form>
  );
}
