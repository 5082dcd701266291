import { Alert, Button, Group, Stack, Text } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { IconUsers } from '@tabler/icons-react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import type { Customer } from '#shared/schemas/records/customers.ts';
import { formatPhone } from '#shared/values/phone.ts';
import { apiUrl } from '#common/api-request.ts';
import { api } from '#common/api.ts';
import type { CustomerValues } from './customer-values.ts';

const TYPING_PAUSE_MS = 300;

type LikelyDuplicatesProps = { typed: CustomerValues; onChoose: (customer: Customer) => void };

/** Points out customers who may be the one being typed in. It never stops the save. */
export function LikelyDuplicates({ typed: { name, phone, email }, onChoose }: LikelyDuplicatesProps) {
  const { t } = useTranslation();
  const [url] = useDebouncedValue(apiUrl('/api/customers/similar', { query: { name, phone, email } }), TYPING_PAUSE_MS);
  const { data: matches = [] } = useQuery({
    queryKey: ['customers', 'similar', url],
    queryFn: ({ signal }) => api.read(url, { signal }),
    placeholderData: keepPreviousData,
  });
  if (matches.length === 0) return null;

  return (
    <Alert color="yellow" icon={<IconUsers />} title={t('customers.duplicates.title')} p="sm">
      <Stack gap={6}>
        {matches.map((match) => (
          <Group key={match.id} justify="space-between" gap="xs">
            <Text flex="1 1 12rem">
              <b>{match.name}</b>{' '}
              {[match.phone && formatPhone(match.phone), match.billingAddress].filter(Boolean).join(' · ')}
            </Text>
            <Button size="compact-sm" variant="default" onClick={() => onChoose(match)}>
              {t('customers.duplicates.use')}
            </Button>
          </Group>
        ))}
      </Stack>
    </Alert>
  );
}
