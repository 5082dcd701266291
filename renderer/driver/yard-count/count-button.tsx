import { IconQrcode } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { useKnowledge } from '../boxes/use-knowledge.ts';
import { openScreen, route } from '../state/route.ts';
import { readWalk } from './walk.ts';

export function CountButton() {
  const { t } = useTranslation();
  const knowledge = useKnowledge();
  // A count may have been begun or finished on the screen that has just closed.
  route.useState();
  if (!knowledge) return null;
  return (
    <button type="button" className="button" onClick={() => openScreen('count')}>
      <IconQrcode />
      {t(readWalk() ? 'driverBoxes.count.resume' : 'driverBoxes.count.title')}
    </button>
  );
}
