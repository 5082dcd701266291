import { Button } from '@mantine/core';
import { IconMap } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { useBoardDesk } from '#office/features/dispatch/board/index.ts';
import { useMapIsOn } from './map-state.ts';
import { useDayRoutes } from './use-day-routes.ts';

export default function MapSwitch() {
  const { t } = useTranslation();
  const [isOn, setIsOn] = useMapIsOn();
  // Once for the whole board: the columns and cards only read the answer.
  useDayRoutes(useBoardDesk().board.date);
  return (
    <Button
      variant={isOn ? 'outline' : 'default'}
      leftSection={<IconMap size={16} />}
      aria-pressed={isOn}
      onClick={() => setIsOn(!isOn)}
    >
      {t('routeMap.map')}
    </Button>
  );
}
