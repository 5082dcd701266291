import { Button } from '@mantine/core';
import { IconCoins } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';

/** The way into Accounting before it is in the menu: its one tab that needs nothing set up. */
export default function AccountingLink() {
  const { t } = useTranslation();
  return (
    <Button component={Link} to="/accounting/left" variant="default" leftSection={<IconCoins size={16} />}>
      {t('accounting.tabs.left')}
    </Button>
  );
}
