import type { FormErrors } from '@mantine/form';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { settingsChanges, type SettingsRecord } from '#shared/schemas/platform/settings.ts';
import type { BodyOf, Exactly } from '#common/api-types.ts';
import { api } from '#common/api.ts';
import { useUnsavedTyping } from '#office/lib/unsaved-typing.ts';
import { useApiForm } from '#office/lib/use-api-form.ts';
import type { Edits } from '#office/lib/use-clashes.ts';

export function useSettings() {
  // Never from the cache: a form takes its first values from it, once.
  return useQuery({
    queryKey: ['settings', 'all'],
    queryFn: () => api.get('/api/settings'),
    gcTime: 0,
  });
}

type Changes = BodyOf<'patch', '/api/settings'>;

/** A form that patches the settings, with `editing` some of them. Its values have their shape, such as `{ printer: { host } }`. */
export function useSettingsForm<
  Values extends Record<string, unknown>,
  Body extends Changes,
  Seen extends Partial<SettingsRecord>,
>(options: {
  initialValues: Values;
  edits: Edits<Values, Seen>;
  toBody: (values: Values) => Exactly<Body, Changes>;
  validate?: (values: Values) => FormErrors;
  onSuccess?: (saved: SettingsRecord) => void;
}) {
  const { t } = useTranslation();
  const form = useApiForm({
    ...options,
    toBody: (values): Changes => options.toBody(values),
    schema: settingsChanges,
    send: (body, { seen }) => api.patch('/api/settings', { body, seen }),
    refresh: ['settings'],
    success: { title: t('settings.saved') },
    failure: t('settings.saveFailed'),
  });
  useUnsavedTyping(() => form.isDirty());
  return form;
}
