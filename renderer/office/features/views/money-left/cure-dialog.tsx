import { useQuery } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';
import type { LeakRow } from '#shared/schemas/views/money-left.ts';
import { Dialog } from '#office/components/dialogs/dialog.tsx';
import { QueryState } from '#office/components/lists/query-state.tsx';
import { AdjustDialog } from '#office/features/money/adjustments/index.ts';
import { ReconcileDialog, ReopenDialog } from '#office/features/money/billing/index.ts';
import { RentDialog } from '#office/features/money/rents/index.ts';
import { NewJobDialog } from '#office/features/work/jobs/index.ts';
import { jobQuery } from '#office/lib/use-job.ts';
import { WeightDialog } from './weight-dialog.tsx';

type BoxCure = { kind: 'pickup' | 'rent'; box: NonNullable<LeakRow['box']>; customerId: number; customerName: string };
type JobCure = { kind: 'bill' | 'weigh' | 'adjust' | 'reopen'; jobId: number; priceEstimate?: string };
export type Cure = BoxCure | JobCure;

type CureProps<Which> = { cure: Which; onCure: (next?: Cure) => void };

export function CureDialog({ cure, onCure }: CureProps<Cure>) {
  return 'box' in cure ? <OfBox cure={cure} onCure={onCure} /> : <OfJob cure={cure} onCure={onCure} />;
}

function OfBox({ cure: { kind, box, customerId, customerName }, onCure }: CureProps<BoxCure>) {
  const close = () => onCure();
  const [siteId, size] = [String(box.siteId), box.size ?? ''];
  if (kind === 'rent') return <RentDialog customerId={customerId} rent={null} box={{ siteId, size }} onClose={close} />;

  const place = { customerId, customerName, siteId, serviceAddress: box.address };
  return <NewJobDialog initial={{ ...place, type: 'pickup', boxId: box.id, dumpsterSize: size }} onClose={close} />;
}

function OfJob({ cure: { kind, jobId, priceEstimate }, onCure }: CureProps<JobCure>) {
  const { t } = useTranslation();
  const job = useQuery({ ...jobQuery(jobId), enabled: kind === 'weigh' || kind === 'reopen' });
  const close = () => onCure();

  if (kind === 'bill')
    return (
      <ReconcileDialog jobId={jobId} filters={{ ids: String(jobId) }} priceEstimate={priceEstimate} goTo={close} />
    );
  if (kind === 'adjust') {
    return (
      <AdjustDialog jobId={jobId} onClose={close}>
        {t('moneyLeft.billedWithoutWeight')}
      </AdjustDialog>
    );
  }
  if (!job.data) {
    return (
      <Dialog title={t('moneyLeft.job', { id: jobId })} onClose={close}>
        <QueryState query={job}>{() => null}</QueryState>
      </Dialog>
    );
  }
  if (kind === 'weigh') return <WeightDialog job={job.data} onClose={close} />;
  return (
    <ReopenDialog job={job.data} onClose={close} onReopened={() => onCure({ kind: 'bill', jobId, priceEstimate })} />
  );
}
