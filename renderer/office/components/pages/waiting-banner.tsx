import { Alert, Button, Group } from '@mantine/core';
import { useQuery, type QueryKey } from '@tanstack/react-query';
import { Link, useMatch } from 'react-router';
import { apiUrl } from '#common/api-request.ts';
import { api } from '#common/api.ts';

type WaitingBannerProps = {
  list: '/api/conflicts' | '/api/late-extras';
  queryKey: QueryKey;
  /** Where they are dealt with. */
  page: string;
  message: (count: number) => string;
  linkLabel: string;
};

/** Says how many things wait for a decision, on every page but their own. */
export function WaitingBanner({ list, queryKey, page, message, linkLabel }: WaitingBannerProps) {
  const isOnPage = useMatch(page) !== null;
  const { data } = useQuery({
    queryKey,
    queryFn: () => api.readPage<unknown>(apiUrl(list), { limit: 1, count: true }),
  });
  if (!data?.total || isOnPage) return null;

  return (
    <Alert color="yellow" py={6}>
      <Group justify="space-between" gap="xs" wrap="nowrap">
        {message(data.total)}
        <Button component={Link} to={page} size="xs" variant="default" flex="none">
          {linkLabel}
        </Button>
      </Group>
    </Alert>
  );
}
