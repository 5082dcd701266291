import { Button, Group, Text, TextInput } from '@mantine/core';
import { IconSearch } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { useState, type KeyboardEvent } from 'react';
import { useTranslation } from 'react-i18next';
import type { Point } from '#shared/values/coordinates.ts';
import { api } from '#common/api.ts';
import { errorMessage } from '#office/lib/error-message.ts';

type AddressLookUpProps = { address: string; onFound: (point: Point) => void };

/** The address can be retyped, to find a neighbour of one that the geocoder does not know. */
export function AddressLookUp({ address, onFound }: AddressLookUpProps) {
  const { t } = useTranslation();
  const [typed, setTyped] = useState(address);
  const search = useMutation({ mutationFn: () => api.post('/api/places/look-up', { body: { address: typed } }) });
  const problem = search.error ? errorMessage(search.error) : search.data?.problem;

  function lookUp() {
    if (typed.trim()) search.mutate(undefined, { onSuccess: ({ point }) => point && onFound(point) });
  }

  function lookUpOnEnter(event: KeyboardEvent) {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    lookUp();
  }

  return (
    <div>
      <Group gap="xs" wrap="nowrap">
        <TextInput
          flex={1}
          aria-label={t('addresses.pin.addressToFind')}
          placeholder={t('addresses.pin.addressToFind')}
          value={typed}
          onChange={(event) => setTyped(event.currentTarget.value)}
          onKeyDown={lookUpOnEnter}
        />
        <Button variant="default" leftSection={<IconSearch size={16} />} loading={search.isPending} onClick={lookUp}>
          {t('addresses.pin.lookUp')}
        </Button>
      </Group>
      <Text role="status" size="sm" c={problem ? 'var(--hd-amber)' : 'dimmed'}>
        {problem ?? (search.isSuccess && t('addresses.pin.found'))}
      </Text>
    </div>
  );
}
