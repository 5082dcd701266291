import { ActionIcon, Menu } from '@mantine/core';
import { IconArrowsTransferUp, IconDots, IconPrinter, IconUserCheck, IconUserOff } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { api } from '#common/api.ts';
import { useAction } from '#office/lib/use-action.ts';
import type { Driver } from './tasks.ts';

type DriverMenuProps = {
  driver: Driver;
  day: string;
  hasStops: boolean;
  /** What the column's head has no room for. */
  facts: (string | undefined)[];
  onHandOver: () => void;
  children: ReactNode;
};

export function DriverMenu({ driver, day, hasStops, facts, onHandOver, children }: DriverMenuProps) {
  const { t } = useTranslation();
  const isOff = !driver.isOff;
  const setDayOff = useAction({
    run: () => api.post('/api/board/days-off', { body: { date: day, driverId: driver.id, isOff } }),
    refresh: ['jobs'],
    failure: t('board.off.failed'),
  });
  const DayOffIcon = isOff ? IconUserOff : IconUserCheck;

  return (
    <Menu position="bottom-end">
      <Menu.Target>
        <ActionIcon aria-label={t('board.driverMenu', { name: driver.name })}>
          <IconDots size={18} />
        </ActionIcon>
      </Menu.Target>
      <Menu.Dropdown>
        {facts.map((fact) => fact && <Menu.Label key={fact}>{fact}</Menu.Label>)}
        <Menu.Item leftSection={<IconArrowsTransferUp size={16} />} disabled={!hasStops} onClick={onHandOver}>
          {t('board.moveRemaining')}
        </Menu.Item>
        <Menu.Item
          leftSection={<DayOffIcon size={16} />}
          onClick={() => setDayOff.mutate(undefined, { onSuccess: isOff ? onHandOver : undefined })}
        >
          {t(isOff ? 'board.off.add' : 'board.off.remove')}
        </Menu.Item>
        <Menu.Item
          component={Link}
          to={`/board/sheets?date=${day}&driverId=${driver.id}`}
          leftSection={<IconPrinter size={16} />}
        >
          {t('board.sheets.one')}
        </Menu.Item>
        {children}
      </Menu.Dropdown>
    </Menu>
  );
}
