import { Alert, Button, Group } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { Link, useMatch } from 'react-router';
import { apiUrl } from '#common/api-request.ts';
import { api } from '#common/api.ts';

export default function ConflictsBanner() {
  const { t } = useTranslation();
  const isOnPage = useMatch('/conflicts') !== null;
  const { data } = useQuery({
    queryKey: ['conflicts', 'open-count'],
    queryFn: () => api.readPage(apiUrl('/api/conflicts'), { limit: 1, count: true }),
  });
  if (!data?.total || isOnPage) return null;

  return (
    <Alert color="yellow" py={6}>
      <Group justify="space-between" gap="xs" wrap="nowrap">
        {t('conflicts.banner', { count: data.total })}
        <Button component={Link} to="/conflicts" size="xs" variant="default" flex="none">
          {t('conflicts.review')}
        </Button>
      </Group>
    </Alert>
  );
}
