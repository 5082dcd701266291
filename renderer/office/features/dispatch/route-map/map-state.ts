import { useLocalStorage } from '@mantine/hooks';
import { createStore } from '#common/create-store.ts';

export const useMapIsOn = () =>
  useLocalStorage({ key: 'boardMap', defaultValue: false, getInitialValueInEffect: false });

/** The driver whose route the map brings out. */
export const chosenDriver = createStore<number | null>(null);
