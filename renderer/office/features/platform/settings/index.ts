export { useSettings, useSettingsForm } from './use-settings.ts';
