import { Alert, Button, Group, List, NativeSelect, Stack, Text } from '@mantine/core';
import { useTimeout } from '@mantine/hooks';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { PairingCode } from '#shared/schemas/platform/pairing.ts';
import type { Driver } from '#shared/schemas/platform/users.ts';
import { CODE_MINUTES } from '#shared/values/pairing.ts';
import { api } from '#common/api.ts';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { useCan, useSession } from '#office/lib/session.ts';
import { useAction } from '#office/lib/use-action.ts';
import { useDevices, useIsAddressDown } from './pairing-queries.ts';
import { QrCode } from './qr-code.tsx';

/** Those for whom this user may make a code. */
function usePeople() {
  const { user } = useSession();
  const isAdmin = useCan()('admin.manage');
  return useQuery({
    queryKey: ['users', 'to-pair', isAdmin],
    queryFn: (): Promise<Driver[]> => (isAdmin ? api.get('/api/users') : api.get('/api/drivers')),
    select: (people) => (people.some(({ id }) => id === user.id) ? people : [...people, user]),
  });
}

export function PairPhone({ origin }: { origin: string }) {
  const { t } = useTranslation();
  const people = usePeople();
  const isAddressDown = useIsAddressDown();
  const [chosenId, setChosenId] = useState('');
  const person = people.data?.find(({ id }) => String(id) === chosenId);
  const make = useAction({
    run: (userId: number) => api.post('/api/pairing/codes', { body: { userId } }),
    failure: t('phones.pair.failed'),
  });

  return (
    <QueryState query={people}>
      {(all) => (
        <>
          {isAddressDown && <Alert color="yellow">{t('phones.pair.addressDown')}</Alert>}
          <Group align="flex-end">
            <NativeSelect
              label={t('phones.pair.whose')}
              flex="0 1 20rem"
              data={[
                { value: '', label: t('phones.pair.choose') },
                ...all.map(({ id, name }) => ({ value: String(id), label: name })),
              ]}
              value={chosenId}
              onChange={(event) => setChosenId(event.currentTarget.value)}
            />
            <Button disabled={!person} loading={make.isPending} onClick={() => person && make.mutate(person.id)}>
              {t('phones.pair.make')}
            </Button>
          </Group>
          {make.data && make.variables === person?.id && (
            <ShownCode key={make.data.code} made={make.data} person={person} origin={origin} />
          )}
        </>
      )}
    </QueryState>
  );
}

function ShownCode({ made, person, origin }: { made: PairingCode; person: Driver; origin: string }) {
  const { t } = useTranslation();
  const { name } = person;
  const devices = useDevices();
  const [isUsed, setIsUsed] = useState(false);
  const [isExpired, setIsExpired] = useState(false);
  // By its length and not its end, since this PC's clock may differ from the server's.
  useTimeout(() => setIsExpired(true), Date.parse(made.expiresAt) - Date.parse(made.madeAt), { autoInvoke: true });

  const device = devices.data?.find(({ userId, pairedAt }) => userId === person.id && pairedAt >= made.madeAt);
  if (device && !isUsed) setIsUsed(true);

  if (device) return <Alert color="green">{t('phones.pair.done', { name })}</Alert>;
  if (isUsed) return null;
  if (isExpired) return <Alert color="yellow">{t('phones.pair.expired')}</Alert>;
  return (
    <Group align="flex-start" gap="lg">
      <Stack gap={0} align="center">
        <QrCode text={made.link} label={t('phones.pair.qr', { name })} />
        <Text role="status" ff="monospace" fz={28} fw={700}>
          {made.code}
        </Text>
      </Stack>
      <Stack gap="sm" flex="1 1 16rem" pt="sm">
        <List type="ordered" size="sm" spacing={6} listStyleType="decimal" style={{ overflowWrap: 'anywhere' }}>
          <List.Item>{t('phones.pair.steps.open', { address: origin })}</List.Item>
          <List.Item>
            {t('driver.install.iphone')} {t('driver.install.android')}
          </List.Item>
          <List.Item>{t('phones.pair.steps.pair')}</List.Item>
        </List>
        <Text c="dimmed">{t('phones.pair.secret', { name, minutes: CODE_MINUTES })}</Text>
        <Text c="dimmed">{t('phones.pair.moving')}</Text>
      </Stack>
    </Group>
  );
}
