import { lazy } from 'react';
import { useMapIsOn } from './map-state.ts';

const MapPanel = lazy(() => import('./map-panel.tsx'));

export default function BoardSide() {
  const [isOn] = useMapIsOn();
  return isOn && <MapPanel />;
}
