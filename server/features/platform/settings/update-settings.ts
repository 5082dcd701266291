import { invalidField } from '#shared/errors.ts';
import type { Settings, SettingsChanges, SettingsRecord } from '#shared/schemas/platform/settings.ts';
import type { Context } from '#server/context.ts';
import { differences } from '#server/db/changes.ts';
import { mergeSettings, readSettings, storedSettings } from '#server/db/settings.ts';
import { recordEvent } from '#server/features/platform/audit/index.ts';

export function withoutSecrets(settings: Settings): SettingsRecord {
  const { token, ...samsara } = settings.samsara;
  const { apiKey: placesKey, ...places } = settings.places;
  const { apiKey: modelKey, ...model } = settings.model;
  return {
    ...settings,
    samsara: { ...samsara, hasToken: token !== null },
    places: { ...places, hasApiKey: placesKey !== null },
    model: { ...model, hasApiKey: modelKey !== null },
  };
}

export function updateSettings(context: Context, changes: SettingsChanges) {
  const before = readSettings(context.db);
  const after = mergeSettings(before, changes);
  // A company that never had a name must still be able to save the rest.
  if (before.company.name && !after.company.name) throw invalidField('company.name', 'validation.required');
  storedSettings.write(context.db, after);

  const shown = withoutSecrets(after);
  if (differences(before, after)) {
    recordEvent(context, {
      entity: 'settings',
      entityId: null,
      kind: 'updated',
      ...differences(withoutSecrets(before), shown),
    });
  }
  return shown;
}
