import { ActionIcon, Menu } from '@mantine/core';
import { IconArrowsTransferUp, IconDots, IconPrinter } from '@tabler/icons-react';
import { memo } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';

type DriverMenuProps = {
  driver: { id: number; name: string };
  day: string;
  hasStops: boolean;
  onHandOver: (driverId: number) => void;
};

export const DriverMenu = memo(function DriverMenu({ driver, day, hasStops, onHandOver }: DriverMenuProps) {
  const { t } = useTranslation();
  return (
    <Menu position="bottom-end">
      <Menu.Target>
        <ActionIcon aria-label={t('board.driverMenu', { name: driver.name })}>
          <IconDots size={18} />
        </ActionIcon>
      </Menu.Target>
      <Menu.Dropdown>
        <Menu.Item
          leftSection={<IconArrowsTransferUp size={16} />}
          disabled={!hasStops}
          onClick={() => onHandOver(driver.id)}
        >
          {t('board.moveRemaining')}
        </Menu.Item>
        <Menu.Item
          component={Link}
          to={`/board/sheets?date=${day}&driverId=${driver.id}`}
          leftSection={<IconPrinter size={16} />}
        >
          {t('board.sheets.one')}
        </Menu.Item>
      </Menu.Dropdown>
    </Menu>
  );
});
