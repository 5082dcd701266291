import { Alert, Anchor, Button, Code, Group, Stack, Text } from '@mantine/core';
import { IconCircle, IconCircleCheckFilled, IconCircleDot } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import { parseUrl } from '#shared/values/parse-url.ts';
import { api } from '#common/api.ts';
import { confirm } from '#office/components/dialogs/confirm.tsx';
import { Fact, Facts } from '#office/components/display/facts.tsx';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { Section } from '#office/components/pages/section.tsx';
import { useFormat } from '#office/lib/use-format.ts';
import { useIsPhone } from '#office/lib/use-is-phone.ts';
import { StepButtons } from './step-buttons.tsx';
import { looks, stages, tailscalePages, type OpenRoad } from './steps.ts';
import { useRoadAction } from './use-road-action.ts';

const OPERATOR_COMMAND = 'sudo tailscale set --operator=$USER';

/** For admins only. */
export function RoadSetUp() {
  const { t } = useTranslation();
  const road = useQuery({ queryKey: ['phones', 'road'], queryFn: () => api.get('/api/road') });
  const isOff = road.data?.step === 'off';

  return (
    <Section
      title={t('road.title')}
      description={isOff && t('road.hint')}
      actions={isOff && <StartButton isRemote={road.data?.isRemote} />}
    >
      <QueryState query={road}>
        {({ step, ...rest }) => step !== 'off' && <NextStep road={{ ...rest, step }} />}
      </QueryState>
    </Section>
  );
}

function StartButton({ isRemote }: { isRemote?: boolean }) {
  const { t } = useTranslation();
  const start = useRoadAction(() => api.post('/api/road/on'));
  const message = (
    <Stack gap="sm">
      <Text>{t('road.intro.what')}</Text>
      <Text>
        {t('road.intro.cost')}{' '}
        <Anchor href={tailscalePages.prices} target="_blank" rel="noreferrer" underline="always">
          {t('road.intro.prices')}
        </Anchor>
      </Text>
      <Text>{t('road.intro.needs')}</Text>
    </Stack>
  );

  async function ask() {
    if (await confirm({ title: t('road.intro.title'), message, confirmLabel: t('road.intro.start') })) start.mutate();
  }
  if (isRemote) return <Text c="dimmed">{t('road.problems.remote')}</Text>;
  return (
    <Button variant="default" loading={start.isPending} onClick={ask}>
      {t('road.begin')}
    </Button>
  );
}

function NextStep({ road }: { road: OpenRoad }) {
  const { t } = useTranslation();
  const format = useFormat();
  const { step, address, subject, messages, testedAt } = road;
  const isPhone = useIsPhone();
  const pcName = parseUrl(address ?? '')?.hostname.split('.')[0];
  const { stage, isExpected } = looks[step];
  // Once it has worked, even a sign-in is an outage.
  const color = step === 'working' ? 'green' : isExpected && !testedAt ? 'blue' : 'red';

  return (
    <>
      {stage && !testedAt && <Stages current={stage} />}
      <Alert color={color} role="status" title={t(`road.steps.${step}.title`)} style={{ overflowWrap: 'anywhere' }}>
        <Stack gap="xs">
          <Text>{t(`road.steps.${step}.text`, { address, subject, pcName })}</Text>
          {step === 'noPermission' && <Code w="fit-content">{OPERATOR_COMMAND}</Code>}
          {step === 'notStopped' && subject && <Text>{t('road.formerName', { subject })}</Text>}
          {messages.map((message) => (
            <Text key={message} size="sm" style={{ whiteSpace: 'pre-line' }}>
              {t('road.says')} <q lang="en">{message}</q>
            </Text>
          ))}
        </Stack>
      </Alert>
      {testedAt && (
        <Facts columns={isPhone ? 1 : 2}>
          <Fact label={t('road.address')}>{address}</Fact>
          <Fact label={t('road.testedAt')}>{format.instant(testedAt)}</Fact>
        </Facts>
      )}
      <StepButtons road={road} />
      {road.keyExpiry && (testedAt || stage === 'test' || road.keyExpiry.days === 0) && (
        <KeyExpiry {...road.keyExpiry} />
      )}
      {road.stopsAtSignOut && <Alert color="yellow">{t('road.stopsAtSignOut')}</Alert>}
    </>
  );
}

function Stages({ current }: { current: (typeof stages)[number] }) {
  const { t } = useTranslation();
  return (
    <Group component="ol" gap="xs" m={0} p={0}>
      {stages.map((stage, index) => {
        const isCurrent = stage === current;
        const Icon = isCurrent ? IconCircleDot : index < stages.indexOf(current) ? IconCircleCheckFilled : IconCircle;
        return (
          <Group key={stage} component="li" gap={4} mr="sm" aria-current={isCurrent && 'step'}>
            <Icon size={18} aria-hidden />
            <Text fw={isCurrent ? 600 : undefined} c={isCurrent ? undefined : 'dimmed'}>
              {t(`road.stages.${stage}`)}
            </Text>
          </Group>
        );
      })}
    </Group>
  );
}

function KeyExpiry({ at, days, severity }: NonNullable<OpenRoad['keyExpiry']>) {
  const { t } = useTranslation();
  const format = useFormat();
  const title = days > 0 ? t('road.key.title', { day: format.instantDay(at) }) : t('road.key.expired');
  return (
    <Alert color={severity === 'low' ? 'yellow' : 'red'} title={title}>
      <Text>
        {t('road.key.fix')}{' '}
        <Anchor href={tailscalePages.machines} target="_blank" rel="noreferrer" underline="always">
          {t('road.links.console')}
        </Anchor>
      </Text>
    </Alert>
  );
}
