import { Switch } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { useBoardDesk } from '#office/features/dispatch/board/index.ts';
import { useMapIsOn } from './map-state.ts';
import { useDayRoutes } from './use-day-routes.ts';

export default function MapSwitch() {
  const { t } = useTranslation();
  const [isOn, setIsOn] = useMapIsOn();
  // Once for the whole board: the columns and cards only read the answer.
  useDayRoutes(useBoardDesk().board.date);
  return <Switch label={t('routeMap.map')} checked={isOn} onChange={({ target }) => setIsOn(target.checked)} />;
}
