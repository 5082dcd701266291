import { Anchor, Stack } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { api } from '#common/api.ts';
import { Fact, Facts } from '#office/components/display/facts.tsx';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { Section } from '#office/components/pages/section.tsx';
import { AlertsSection } from '#office/features/dispatch/alerts/index.ts';
import { RoadSetUp } from '#office/features/dispatch/road/index.ts';
import { useCan } from '#office/lib/session.ts';
import { useFormat } from '#office/lib/use-format.ts';
import { ConnectSteps } from './connect-steps.tsx';
import { PairedDevices } from './paired-devices.tsx';
import { useIsPairingOn } from './pairing-queries.ts';
import { PublicAddress } from './public-address.tsx';
import { RescueLoader } from './rescue-loader.tsx';

export default function PhoneSections() {
  const can = useCan();
  const connection = useQuery({
    // A public address is a setting, and the PC's own address can change at any time.
    queryKey: ['settings', 'phone-connection'],
    queryFn: () => api.get('/api/phones/connection'),
    refetchInterval: 30_000,
  });
  const pairing = useIsPairingOn();

  return (
    <QueryState query={connection}>
      {(current) => (
        <Stack>
          {can('admin.manage') && <RoadSetUp />}
          <QueryState query={pairing}>
            {(isPairingOn) => <ConnectSteps connection={current} isPairingOn={isPairingOn} />}
          </QueryState>
          <PairedDevices isPairingOn={pairing.data} />
          <LastSyncs />
          {can('admin.manage') && <PublicAddress tunnelPort={current.tunnelPort} />}
          <AlertsSection />
          <RescueLoader />
        </Stack>
      )}
    </QueryState>
  );
}

function LastSyncs() {
  const { t } = useTranslation();
  const format = useFormat();
  const drivers = useQuery({ queryKey: ['phones', 'drivers'], queryFn: () => api.get('/api/phones') });
  const lateWork = (
    <Anchor component={Link} to="/conflicts" size="sm">
      {t('conflicts.title')}
    </Anchor>
  );

  return (
    <Section title={t('phones.sync.title')} description={t('phones.sync.hint')} actions={lateWork}>
      <QueryState query={drivers} empty={t('phones.sync.noDrivers')}>
        {(rows) => (
          <Facts columns={4}>
            {rows.map(({ id, name, lastSyncAt }) => (
              <Fact key={id} label={name}>
                {lastSyncAt ? format.instant(lastSyncAt) : t('phones.sync.never')}
              </Fact>
            ))}
          </Facts>
        )}
      </QueryState>
    </Section>
  );
}
