import { Switch } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { api } from '#common/api.ts';
import { useSettings } from '#office/features/platform/settings/index.ts';
import { useAction } from '#office/lib/use-action.ts';

export default function PhotonOffer() {
  const { t } = useTranslation();
  const provider = useSettings().data?.places.provider;
  const save = useAction({
    run: (isOn: boolean) => api.patch('/api/settings', { body: { places: { provider: isOn ? 'photon' : 'off' } } }),
    refresh: ['settings'],
    failure: t('settings.saveFailed'),
  });

  return (
    <Switch
      label={t('addresses.offer.label')}
      description={t('addresses.offer.hint')}
      checked={save.isPending || save.isSuccess ? save.variables : provider === 'photon'}
      onChange={(event) => save.mutate(event.currentTarget.checked)}
    />
  );
}
