import { Button, Group, Stack, Text } from '@mantine/core';
import { IconExternalLink } from '@tabler/icons-react';
import { useTranslation } from 'react-i18next';
import { roadQuestions, type RoadAnswer, type RoadStatus } from '#shared/schemas/dispatch/road.ts';
import { api } from '#common/api.ts';
import { confirm } from '#office/components/dialogs/confirm.tsx';
import { looks, type OpenRoad } from './steps.ts';
import { useRoadAction } from './use-road-action.ts';

const switchOn = () => api.post('/api/road/on');
const switchOff = (giveUp = false) => api.post('/api/road/off', { body: { giveUp } });

export function StepButtons({ road }: { road: OpenRoad }) {
  const { t } = useTranslation();
  const { step, subject, isRemote } = road;
  const { link, retry = 'check' } = looks[step];
  const href = link && (road.link ?? link.href);
  const question = roadQuestions.find((asked) => asked === step);
  const canRetry = !['restored', 'notStopped', 'unavailable', 'mustPair', 'otherAddress'].includes(step);
  const isRetryTheWay = !href && retry !== 'check' && retry !== 'test';

  return (
    <>
      <Group gap="xs">
        {href && (
          <Button
            component="a"
            href={href}
            target="_blank"
            rel="noreferrer"
            rightSection={<IconExternalLink size={16} />}
          >
            {t(`road.links.${link.label}`)}
          </Button>
        )}
        {question && !isRemote && (
          // Keyed, so that a question which changes while its dialog is open does not inherit the yes.
          <AgreeButton key={`${step} ${subject}`} road={road} answer={{ step: question, subject: subject ?? '' }} />
        )}
        {canRetry && (
          <ActionButton
            label={t(`road.retry.${href ? 'check' : retry}`)}
            isMain={isRetryTheWay}
            run={() => api.post('/api/road/retry')}
          />
        )}
        {step === 'restored' && !isRemote && <ActionButton label={t('road.setUpHere')} isMain run={switchOn} />}
        {!isRemote && (step === 'notStopped' ? <NotStoppedButtons /> : <OffButton road={road} />)}
      </Group>
      {isRemote && <Text c="dimmed">{t('road.problems.remote')}</Text>}
    </>
  );
}

type ActionProps = { label: string; isMain?: boolean; ask?: () => Promise<boolean>; run: () => Promise<RoadStatus> };

function ActionButton({ label, isMain, ask, run }: ActionProps) {
  const action = useRoadAction(run);
  async function press() {
    if (!ask || (await ask())) action.mutate();
  }
  return (
    <Button variant={isMain ? 'filled' : 'default'} loading={action.isPending} onClick={press}>
      {label}
    </Button>
  );
}

function AgreeButton({ road: { address }, answer }: { road: OpenRoad; answer: RoadAnswer }) {
  const { t } = useTranslation();
  const { step, subject } = answer;
  const label = t(`road.agree.${step}.label`);
  const message = t(`road.agree.${step}.warning`, { address, subject });
  return (
    <ActionButton
      label={label}
      isMain={looks[step].isExpected}
      ask={() => confirm({ title: t(`road.steps.${step}.title`), message, confirmLabel: label, danger: true })}
      run={() => api.post('/api/road/agree', { body: answer })}
    />
  );
}

function OffButton({ road: { address, holdsAddress, pairedDevices } }: { road: OpenRoad }) {
  const { t } = useTranslation();
  if (!holdsAddress) return <ActionButton label={t('road.off.cancel')} run={switchOff} />;

  const message = (
    <Stack gap="sm">
      <Text style={{ overflowWrap: 'anywhere' }}>{t('road.off.warning', { address })}</Text>
      {pairedDevices > 0 && <Text fw={600}>{t('road.off.paired', { count: pairedDevices })}</Text>}
      <Text>{t('road.off.billing')}</Text>
    </Stack>
  );
  const label = t('road.off.label');
  const ask = () => confirm({ title: t('road.off.title'), message, confirmLabel: label, danger: true });
  return <ActionButton label={label} ask={ask} run={switchOff} />;
}

function NotStoppedButtons() {
  const { t } = useTranslation();
  const label = t('road.giveUp.label');
  const ask = () => confirm({ title: label, message: t('road.giveUp.warning'), confirmLabel: label, danger: true });
  return (
    <>
      <ActionButton label={t('road.off.again')} isMain run={switchOff} />
      <ActionButton label={t('road.keepOn')} run={switchOn} />
      <ActionButton label={label} ask={ask} run={() => switchOff(true)} />
    </>
  );
}
