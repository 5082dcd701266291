import type { TFunction } from 'i18next';

export const materialLabel = ({ name, isRemoved }: { name: string; isRemoved?: boolean }, t: TFunction) =>
  isRemoved ? t('dumpSites.materials.removed', { name }) : name;
