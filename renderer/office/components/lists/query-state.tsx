import { Alert, Button, Group, Loader, Text } from '@mantine/core';
import { IconAlertCircle } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ApiError } from '#common/api-error.ts';
import { errorMessage } from '../../lib/error-message.ts';

type QueryStateProps<Data> = {
  /** A TanStack query or a paged list. */
  query: { data: Data | undefined; error: Error | null; refetch: () => unknown };
  loading?: string;
  /** The title over the error's message. */
  failure?: string;
  /** Shown when the data is an empty list. */
  empty?: ReactNode;
  children: (data: Data) => ReactNode;
};

export function QueryState<Data>({ query, loading, failure, empty, children }: QueryStateProps<Data>) {
  const { t } = useTranslation();
  const { data, error } = query;
  // What was last seen stays while the server is out of reach: the shell's banner explains.
  const showsError = error && (data === undefined || !(error instanceof ApiError && error.status === 0));
  const isEmpty = empty !== undefined && Array.isArray(data) && data.length === 0;

  return (
    <>
      {showsError && (
        <Alert color="red" icon={<IconAlertCircle />} title={failure ?? t('shell.loadFailed')}>
          <Group justify="space-between" gap="xs">
            {errorMessage(error)}
            <Button size="xs" variant="default" onClick={() => void query.refetch()}>
              {t('shell.tryAgain')}
            </Button>
          </Group>
        </Alert>
      )}
      {data === undefined && !error && <Loading label={loading} />}
      {data !== undefined && (isEmpty ? empty : children(data))}
    </>
  );
}

export function Loading({ label }: { label?: string }) {
  const { t } = useTranslation();
  return (
    <Group role="status" justify="center" gap="sm" py={48}>
      <Loader size="sm" />
      <Text c="dimmed">{label ?? t('common.loading')}</Text>
    </Group>
  );
}
