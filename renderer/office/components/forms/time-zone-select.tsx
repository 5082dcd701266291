import { NativeSelect, type NativeSelectProps } from '@mantine/core';
import { useTranslation } from 'react-i18next';

const usZones = {
  'America/New_York': 'eastern',
  'America/Chicago': 'central',
  'America/Denver': 'mountain',
  'America/Phoenix': 'arizona',
  'America/Los_Angeles': 'pacific',
  'America/Anchorage': 'alaska',
  'Pacific/Honolulu': 'hawaii',
} as const;

export function TimeZoneSelect(props: NativeSelectProps & { value?: string }) {
  const { t } = useTranslation();
  // The browser's list lacks UTC and the older names, and the saved zone may be one of them.
  const otherZones = new Set([...Intl.supportedValuesOf('timeZone'), 'UTC', props.value ?? 'UTC']);

  return (
    <NativeSelect label={t('settings.timeZone.label')} {...props}>
      <optgroup label={t('settings.timeZone.unitedStates')}>
        {Object.entries(usZones).map(([zone, name]) => (
          <option key={zone} value={zone}>
            {t(`settings.timeZone.${name}`)}
          </option>
        ))}
      </optgroup>
      <optgroup label={t('settings.timeZone.others')}>
        {[...otherZones]
          .filter((zone) => !(zone in usZones))
          .map((zone) => (
            <option key={zone} value={zone}>
              {zone.replaceAll('_', ' ')}
            </option>
          ))}
      </optgroup>
    </NativeSelect>
  );
}
