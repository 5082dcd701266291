import { Alert, Button, Group } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { Link, useMatch } from 'react-router';
import { apiUrl } from '#common/api-request.ts';
import { api } from '#common/api.ts';

export default function LateExtrasBanner() {
  const { t } = useTranslation();
  const isOnPage = useMatch('/reconciliation') !== null;
  const { data } = useQuery({
    queryKey: ['billing', 'late-extras-count'],
    queryFn: () => api.readPage(apiUrl('/api/late-extras'), { limit: 1, count: true }),
  });
  if (!data?.total || isOnPage) return null;

  return (
    <Alert color="yellow" py={6}>
      <Group justify="space-between" gap="xs" wrap="nowrap">
        {t('extras.late.banner', { count: data.total })}
        <Button component={Link} to="/reconciliation" size="xs" variant="default" flex="none">
          {t('extras.late.review')}
        </Button>
      </Group>
    </Alert>
  );
}
