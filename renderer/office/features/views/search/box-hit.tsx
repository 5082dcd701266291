import { IconBox } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import type { Container } from '#shared/schemas/work/containers.ts';
import { BoxStatusBadge } from '#office/features/views/box-page/index.ts';
import { Lines } from './lines.tsx';

export default function BoxHit({ box }: { box: Container }) {
  const { t } = useTranslation();
  return (
    <>
      <IconBox size={20} stroke={1.6} />
      <Lines title={t('boxPage.named', { number: box.number })} details={[box.size, box.customer, box.address]} />
      <BoxStatusBadge status={box.status} />
    </>
  );
}
