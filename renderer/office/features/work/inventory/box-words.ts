import type { TFunction } from 'i18next';
import type { Deployment } from '#shared/schemas/work/inventory.ts';

/** "20-yard · Concrete" */
export const boxWords = ({ size, material }: Pick<Deployment, 'size' | 'material'>, t: TFunction) =>
  [size ?? t('inventory.unknownSize'), material].filter(Boolean).join(' · ');
