import { Alert, Anchor } from '@mantine/core';
import { IconAlertOctagon } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { useIssues } from './queries.ts';

export default function CriticalBanner() {
  const { t } = useTranslation();
  const critical = useIssues().data?.filter((issue) => issue.severity === 'critical') ?? [];
  if (critical.length === 0) return null;
  return (
    <Alert color="red" icon={<IconAlertOctagon />} py="xs">
      {critical.map((issue) => `${issue.title}. `)}
      <Anchor component={Link} to="/monitoring" inherit c="inherit" fw={600} underline="always">
        {t('monitoring.banner')}
      </Anchor>
    </Alert>
  );
}
