import { Alert, Anchor, Stack, Text, TextInput } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { PhoneConnection } from '#shared/schemas/dispatch/phones.ts';
import { api } from '#common/api.ts';
import { Fact, Facts } from '#office/components/display/facts.tsx';
import { SaveButton } from '#office/components/forms/save-buttons.tsx';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { Section } from '#office/components/pages/section.tsx';
import { useSettingsForm } from '#office/features/platform/settings/index.ts';
import { useCan } from '#office/lib/session.ts';
import { editing } from '#office/lib/use-clashes.ts';
import { useFormat } from '#office/lib/use-format.ts';
import { ConnectSteps } from './connect-steps.tsx';
import { RescueLoader } from './rescue-loader.tsx';

export default function PhoneSections() {
  const can = useCan();
  const connection = useQuery({
    // A public address is a setting, and the PC's own address can change at any time.
    queryKey: ['settings', 'phone-connection'],
    queryFn: () => api.get('/api/phones/connection'),
    refetchInterval: 30_000,
  });

  return (
    <QueryState query={connection}>
      {(current) => (
        <Stack>
          <ConnectSteps connection={current} />
          <LastSyncs />
          {can('admin.manage') && <PublicAddress connection={current} />}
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

function PublicAddress({ connection: { publicUrl, tunnelPort } }: { connection: PhoneConnection }) {
  const { t } = useTranslation();
  const form = useSettingsForm({
    ...editing({ publicUrl }, (saved) => ({ publicUrl: saved.publicUrl ?? '' })),
    toBody: (values) => values,
  });

  return (
    <Section title={t('phones.public.title')} description={t('phones.public.hint')}>
      <form {...form.formProps}>
        <Stack gap="sm">
          <TextInput
            label={t('phones.public.label')}
            placeholder="https://office-pc.example.ts.net"
            {...form.getInputProps('publicUrl')}
          />
          {tunnelPort !== null && <Text>{t('phones.public.port', { port: tunnelPort })}</Text>}
          {publicUrl && tunnelPort === null && <Alert color="red">{t('phones.public.portClosed')}</Alert>}
          <SaveButton form={form} />
        </Stack>
      </form>
    </Section>
  );
}
