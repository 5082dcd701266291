import { Anchor, Button, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { api } from '#common/api.ts';
import { Fact, Facts } from '#office/components/display/facts.tsx';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { Section } from '#office/components/pages/section.tsx';
import { useCan } from '#office/lib/session.ts';
import { useAction } from '#office/lib/use-action.ts';

/** An admin switches alerts on and off. A dispatcher sees only who gets them. */
export function AlertsSection() {
  const { t } = useTranslation();
  const isAdmin = useCan()('admin.manage');
  const offer = useQuery({ queryKey: ['settings', 'alerts'], queryFn: () => api.get('/api/alerts') });
  const change = useAction({
    run: (enabled: boolean) => api.patch('/api/settings', { body: { alerts: { enabled } } }),
    refresh: ['settings'],
    failure: t('settings.saveFailed'),
  });
  const isOn = Boolean(offer.data?.publicKey);
  if (!offer.data || (!isOn && !isAdmin)) return null;

  const actions = isAdmin && (
    <Button variant="default" loading={change.isPending} onClick={() => change.mutate(!isOn)}>
      {t(isOn ? 'alerts.office.switchOff' : 'alerts.office.switchOn')}
    </Button>
  );
  return (
    <Section
      title={t('alerts.office.title')}
      description={t(isOn ? 'alerts.office.how' : 'alerts.office.what')}
      actions={actions}
    >
      {isOn && <AlertedDrivers />}
      {isOn && isAdmin && (
        <Text size="sm">
          <Anchor component={Link} to="/sending" inherit>
            {t('outbound.title')}
          </Anchor>
        </Text>
      )}
    </Section>
  );
}

function AlertedDrivers() {
  const { t } = useTranslation();
  const drivers = useQuery({ queryKey: ['phones', 'alerted'], queryFn: () => api.get('/api/alerts/drivers') });
  return (
    <QueryState query={drivers} empty={t('phones.sync.noDrivers')}>
      {(rows) => (
        <Facts columns={4}>
          {rows.map(({ id, name, phoneCount }) => (
            <Fact key={id} label={name}>
              {t(phoneCount > 0 ? 'alerts.office.gets' : 'alerts.office.getsNone')}
            </Fact>
          ))}
        </Facts>
      )}
    </QueryState>
  );
}
