import { Switch } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { api } from '#common/api.ts';
import { Section } from '#office/components/pages/section.tsx';
import { useAction } from '#office/lib/use-action.ts';

export function AccessSection(seen: { isOpenToOffice: boolean }) {
  const { t } = useTranslation();
  const save = useAction({
    run: (isOpenToOffice: boolean) => api.put('/api/driver-pay/access', { body: { isOpenToOffice }, seen }),
    refresh: ['accounting'],
    failure: t('driverPay.saveFailed'),
  });
  return (
    <Section title={t('driverPay.access.title')}>
      <Switch
        label={t('driverPay.access.open')}
        description={t('driverPay.access.hint')}
        checked={seen.isOpenToOffice}
        onChange={({ currentTarget }) => save.mutate(currentTarget.checked)}
      />
    </Section>
  );
}
