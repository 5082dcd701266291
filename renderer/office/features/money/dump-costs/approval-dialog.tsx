import { Button, Group, SimpleGrid, Stack, Text, Textarea } from '@mantine/core';
import { useRef, type SyntheticEvent } from 'react';
import { useTranslation } from 'react-i18next';
import { loadCostCents } from '#shared/rules/money/dump-cost.ts';
import type { DumpRecord } from '#shared/schemas/money/dump-costs.ts';
import { formatAmount } from '#shared/values/money.ts';
import { api } from '#common/api.ts';
import { FormDialog } from '#office/components/dialogs/form-dialog.tsx';
import { ToneBadge } from '#office/components/display/badges.tsx';
import { Fact, Facts } from '#office/components/display/facts.tsx';
import { asksForNext, SaveAndNextButton } from '#office/components/forms/save-buttons.tsx';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { hauledMaterial } from '#office/features/money/loads/index.ts';
import { TicketPhoto } from '#office/features/work/photos/index.ts';
import { toast } from '#office/lib/toast.tsx';
import { useAction } from '#office/lib/use-action.ts';
import { useApiForm } from '#office/lib/use-api-form.ts';
import { useFormat } from '#office/lib/use-format.ts';
import { useJob } from '#office/lib/use-job.ts';
import { billedCostCents, rateOfRecord } from './billed-cost.ts';
import { CostArithmetic } from './cost-arithmetic.tsx';
import { SameTicketNote } from './repeated-ticket.tsx';

type ApprovalDialogProps = {
  job: DumpRecord;
  findNext: () => Promise<DumpRecord | undefined>;
  /** With the next cost that waits, or with nothing to close. */
  goTo: (job?: DumpRecord) => void;
};

export function ApprovalDialog({ job, findNext, goTo }: ApprovalDialogProps) {
  const { t } = useTranslation();
  // A job from a list carries only the number of its photos.
  const withPhotos = useJob(job.id);
  const opensNext = useRef(false);

  const decide = (approved: boolean, notes: string) =>
    api.patch('/api/jobs/:id/reconcile-dump-cost', {
      params: { id: job.id },
      body: { approved, notes, totalDumpCost: job.totalDumpCost ?? undefined },
    });
  const form = useApiForm({
    initialValues: { notes: '' },
    async send(_body, _request, { notes }) {
      await decide(true, notes);
      if (!opensNext.current) return undefined;
      return findNext().catch((error: unknown) => {
        toast.failure(t('billing.dialog.nextFailed'), error);
        return undefined;
      });
    },
    refresh: ['dumps'],
    success: { title: t('dumpCosts.approved') },
    failure: t('dumpCosts.reconcileFailed'),
    onSuccess: goTo,
  });
  const rejection = useAction({
    run: () => decide(false, form.values.notes),
    refresh: ['dumps'],
    success: { title: t('dumpCosts.rejected') },
    failure: t('dumpCosts.reconcileFailed'),
    onSuccess: () => goTo(),
  });

  function approve(andOpenNext: boolean, event?: SyntheticEvent) {
    opensNext.current = andOpenNext;
    form.submit(event);
  }

  return (
    <FormDialog
      form={{ ...form, formProps: { ...form.formProps, onSubmit: (event) => approve(asksForNext(event), event) } }}
      size="xl"
      title={t('dumpCosts.reconcileTitle')}
      submitLabel={t('dumpCosts.approve')}
      onClose={() => goTo()}
      actions={
        <>
          <Button variant="default" c="red" loading={rejection.isPending} onClick={() => rejection.mutate()}>
            {t('dumpCosts.reject')}
          </Button>
          <SaveAndNextButton
            label={t('dumpCosts.approveAndNext')}
            disabled={form.isPending}
            onClick={() => approve(true)}
          />
        </>
      }
    >
      <SimpleGrid cols={{ base: 1, sm: 2 }} spacing="lg">
        <Stack gap="sm">
          <CostFacts job={job} />
          <Textarea label={t('dumpCosts.notes')} autosize minRows={2} data-autofocus {...form.getInputProps('notes')} />
        </Stack>
        <QueryState query={withPhotos}>{(loaded) => <TicketPhoto job={loaded} />}</QueryState>
      </SimpleGrid>
    </FormDialog>
  );
}

function CostFacts({ job }: { job: DumpRecord }) {
  const { t } = useTranslation();
  const format = useFormat();
  const { weightLbs, totalDumpCost } = job;
  const rate = rateOfRecord(job);
  const byRate = loadCostCents(weightLbs, rate);
  return (
    <>
      <Group justify="space-between" gap="xs">
        <Text fw={600}>
          #{job.id} · {job.customerName}
        </Text>
        <ToneBadge tone="warning">{t('dumpCosts.needsApproval')}</ToneBadge>
      </Group>
      <Facts>
        <Fact label={t('dumpCosts.facility')}>{job.dumpFacility}</Fact>
        <Fact label={t('materials.one')}>{hauledMaterial(job)}</Fact>
        <Fact label={t('dumpCosts.scaleTicket')}>{job.scaleTicketNumber}</Fact>
        <Fact label={t('dumpCosts.date')}>{job.completionTime && format.instant(job.completionTime)}</Fact>
        <Fact label={t('billing.fields.driver')}>{job.driverName}</Fact>
        <Fact label={t('dumpCosts.notes')} wide>
          {job.dumpCostNotes}
        </Fact>
      </Facts>
      <SameTicketNote jobIds={job.sameTicketJobIds} />
      {byRate !== null ? (
        <CostArithmetic
          weightLbs={weightLbs}
          centsPerTon={rate.centsPerTon}
          totalCents={byRate}
          billedCents={billedCostCents(job)}
        />
      ) : (
        <Facts>
          <Fact label={t('dumpCosts.dumpCost')}>{totalDumpCost && formatAmount(totalDumpCost)}</Fact>
        </Facts>
      )}
    </>
  );
}
