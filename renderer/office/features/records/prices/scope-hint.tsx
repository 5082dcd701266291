import { Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { useMaterials } from '#office/features/records/materials/index.ts';
import type { Entry } from './entries.ts';

/** Says which jobs a price is for. */
export function ScopeHint({ entry: { customerId, siteAddress, material } }: { entry: Entry }) {
  const { t } = useTranslation();
  const hasMaterials = useMaterials().length > 0;
  if (customerId === null) return <Text c="dimmed">{t('prices.standardHint')}</Text>;

  return (
    <Text c="dimmed">
      {siteAddress ? t('prices.siteHint', { address: siteAddress }) : t('prices.ownHint')}{' '}
      {hasMaterials && !material && t('prices.anyMaterialHint')}
    </Text>
  );
}
