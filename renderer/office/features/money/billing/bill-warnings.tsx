import { Alert, Button, Group, Stack, Text, TextInput } from '@mantine/core';
import { useState, type KeyboardEvent, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { chargeLabel } from '#shared/rules/money/bill-lines.ts';
import { zipInput, type BillWarning } from '#shared/schemas/money/billing/warnings.ts';
import type { Job } from '#shared/schemas/work/jobs/job-record.ts';
import { usDate } from '#shared/values/dates.ts';
import { formatAmount, fromAmount } from '#shared/values/money.ts';
import { api } from '#common/api.ts';
import { refreshTopics } from '#office/lib/query-client.ts';
import { toast } from '#office/lib/toast.tsx';
import { useAction } from '#office/lib/use-action.ts';

type BillProps = {
  job: Job;
  /** Told what the days came to, and the negative of that after Undo. */
  onDaysCharged?: (cents: number) => void;
};
type WarningProps<Kind = BillWarning['kind']> = BillProps & { warning: Extract<BillWarning, { kind: Kind }> };

/** `isNamed` heads them with the job's number, for a bill of several jobs. */
export function BillWarnings({
  job,
  warnings,
  isNamed,
  onDaysCharged,
}: BillProps & { warnings: BillWarning[]; isNamed?: boolean }) {
  const { t } = useTranslation();
  if (warnings.length === 0) return null;
  return (
    <Alert color="yellow" py="xs" title={isNamed && t('billing.jobNumber', { id: job.id })}>
      <Stack gap={6}>
        {warnings.map((warning) => (
          <Warning key={warning.kind} job={job} warning={warning} onDaysCharged={onDaysCharged} />
        ))}
      </Stack>
    </Alert>
  );
}

function Warning({ job, warning, onDaysCharged }: WarningProps) {
  const { t } = useTranslation();
  if (warning.kind === 'spared-days') return <SparedDays job={job} warning={warning} onDaysCharged={onDaysCharged} />;
  if (warning.kind === 'no-terms') return <NoTerms job={job} warning={warning} />;
  if (warning.kind === 'no-box') return <Text>{t('billing.warnings.noBox')}</Text>;
  if (warning.kind === 'no-po') return <Text>{t('billing.warnings.noPo')}</Text>;
  if (warning.kind === 'no-zip') return <NoZip job={job} />;
  if (warning.kind === 'repeated-ticket') {
    return <Text>{t('dumpCosts.sameTicket', { jobs: warning.jobIds.map((id) => `#${id}`).join(', ') })}</Text>;
  }
  const lines = warning.kinds.map((kind) => chargeLabel(t, { kind })).join(', ');
  return <Text>{t('billing.warnings.outdatedLines', { lines })}</Text>;
}

type OfferProps = { children: ReactNode; label: string; isPending: boolean; onTake: () => void };

function Offer({ children, label, isPending, onTake }: OfferProps) {
  return (
    <Group gap="xs" style={{ rowGap: 4 }}>
      <Text flex="1 1 16rem">{children}</Text>
      <Button size="compact-sm" variant="default" loading={isPending} onClick={onTake}>
        {label}
      </Button>
    </Group>
  );
}

function SparedDays({ job, warning: { days: count, amount, readyDate }, onDaysCharged }: WarningProps<'spared-days'>) {
  const { t } = useTranslation();
  const failure = t('billing.warnings.failed');
  async function setReadyDate(day: string | null) {
    await api.put('/api/reconciliation/:id/ready-date', { params: { id: job.id }, body: { readyDate: day } });
    onDaysCharged?.(day ? -fromAmount(amount) : fromAmount(amount));
    await refreshTopics(['jobs']);
  }
  // Not an action of its own: by then this warning has left the screen.
  const undo = () => void setReadyDate(readyDate).catch((error: unknown) => toast.failure(failure, error));
  const charge = useAction({
    run: () => setReadyDate(null),
    success: {
      title: t('billing.warnings.daysCharged', { count }),
      action: { label: t('billing.warnings.undo'), onClick: undo },
    },
    failure,
  });
  const label = t('billing.warnings.chargeDays', { count, amount: formatAmount(amount) });
  return (
    <Offer label={label} isPending={charge.isPending} onTake={() => charge.mutate()}>
      {t('billing.warnings.sparedDays', { count, day: usDate(readyDate) })}
    </Offer>
  );
}

function NoTerms({ job, warning: { offer } }: WarningProps<'no-terms'>) {
  const { t } = useTranslation();
  const take = useAction({
    async run() {
      await api.post('/api/reconciliation/:id/price-book-terms', { params: { id: job.id } });
      await refreshTopics(['jobs']);
    },
    failure: t('billing.warnings.failed'),
  });
  if (!offer) return <Text>{`${t('billing.warnings.noTerms')} ${t('billing.warnings.noOffer')}`}</Text>;

  const lines = offer.lines.map((line) => `${chargeLabel(t, line)} ${formatAmount(line.amount)}`).join(', ');
  return (
    <Offer label={t('billing.warnings.takeTerms')} isPending={take.isPending} onTake={() => take.mutate()}>
      {t('billing.warnings.noTerms')} {t(lines ? 'billing.warnings.offer' : 'billing.warnings.emptyOffer', { lines })}
    </Offer>
  );
}

function NoZip({ job }: { job: Job }) {
  const { t } = useTranslation();
  const [zip, setZip] = useState('');
  const [isWrong, setWrong] = useState(false);
  const add = useAction({
    async run() {
      await api.post('/api/reconciliation/:id/zip', { params: { id: job.id }, body: { zip } });
      await refreshTopics(['jobs', 'customers']);
    },
    failure: t('billing.warnings.failed'),
  });

  function save() {
    if (zipInput.safeParse({ zip }).success) add.mutate();
    else setWrong(true);
  }
  // The bill's own form is around this field, and must not be sent.
  function saveOnEnter(event: KeyboardEvent) {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    event.stopPropagation();
    save();
  }

  return (
    <Group gap="xs" style={{ rowGap: 4 }}>
      <Text flex="1 1 16rem">{t('billing.warnings.noZip')}</Text>
      <Group gap="xs" wrap="nowrap" align="flex-start">
        <TextInput
          size="xs"
          w="8.5rem"
          inputMode="numeric"
          autoComplete="off"
          aria-label={t('billing.warnings.zip')}
          placeholder={t('billing.warnings.zip')}
          value={zip}
          error={isWrong && t('billing.problems.notAZip')}
          onChange={({ currentTarget: { value } }) => {
            setZip(value);
            setWrong(false);
          }}
          onKeyDown={saveOnEnter}
        />
        <Button size="xs" variant="default" loading={add.isPending} onClick={save}>
          {t('billing.warnings.addZip')}
        </Button>
      </Group>
    </Group>
  );
}
