import { Button } from '@mantine/core';
import { useLocalStorage } from '@mantine/hooks';
import { IconLayoutColumns, IconLayoutRows } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import type { Board } from '#shared/schemas/dispatch/board.ts';

/** A laptop has room for the columns of so many drivers. */
const SMALL_FLEET = 4;
const COLUMN_WIDTH = 216;
/** The menu, the margins and Unassigned. */
const TAKEN_WIDTH = 472;

/** The view that this desk chose or, until it has, the one that its fleet fits. */
export function useBoardView(board: Board | undefined) {
  const [chosen, choose] = useLocalStorage<'cards' | 'compact' | undefined>({
    key: 'boardView',
    getInitialValueInEffect: false,
  });
  const fleet = board?.drivers.length ?? 0;
  const overflows = fleet > SMALL_FLEET && TAKEN_WIDTH + fleet * COLUMN_WIDTH > innerWidth;
  return {
    isCompact: chosen ? chosen === 'compact' : overflows,
    setCompact: (isCompact: boolean) => choose(isCompact ? 'compact' : 'cards'),
  };
}

export function ViewSwitch({ isCompact, onChange }: { isCompact: boolean; onChange: (isCompact: boolean) => void }) {
  const { t } = useTranslation();
  const Icon = isCompact ? IconLayoutColumns : IconLayoutRows;
  return (
    <Button variant="default" leftSection={<Icon size={16} />} onClick={() => onChange(!isCompact)}>
      {t(isCompact ? 'board.views.cards' : 'board.views.compact')}
    </Button>
  );
}
