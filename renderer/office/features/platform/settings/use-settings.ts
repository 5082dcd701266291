import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { api } from '#common/api.ts';
import { settingsChanges, type SettingsRecord } from '#shared/schemas/platform/settings.ts';
import { useUnsavedTyping } from '#office/lib/unsaved-typing.ts';
import { useApiForm } from '#office/lib/use-api-form.ts';

export function useSettings() {
  // Never from the cache: a form takes its first values from it, once.
  return useQuery({
    queryKey: ['settings', 'all'],
    queryFn: () => api.get<SettingsRecord>('/api/settings'),
    gcTime: 0,
  });
}

/** A form that patches the settings. Its values have their shape, such as `{ printer: { host } }`. */
export function useSettingsForm<Values extends Record<string, unknown>>(options: {
  initialValues: Values;
  toBody?: (values: Values) => unknown;
  onSuccess?: (saved: SettingsRecord) => void;
}) {
  const { t } = useTranslation();
  const form = useApiForm({
    ...options,
    schema: settingsChanges,
    send: (body) => api.patch<SettingsRecord>('/api/settings', body),
    refresh: ['settings'],
    success: { title: t('settings.saved') },
    failure: t('settings.saveFailed'),
  });
  useUnsavedTyping(() => form.isDirty());
  return form;
}
