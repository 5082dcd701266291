import { Button, Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router';
import { formatAmount } from '#shared/values/money.ts';
import { Dialog, DialogFooter } from '#office/components/dialogs/dialog.tsx';
import { Slot } from '#office/components/pages/slot.tsx';
import { useChangeParams } from '#office/lib/use-url-state.ts';
import { methodWords } from '../payment-words.ts';
import { usePrepayments } from './prepayments.ts';

/** `?prepaid=JOB` offers the receipt of the prepayment that was just taken for it. */
export default function PrepaidOverlay() {
  const [params] = useSearchParams();
  const jobId = Number(params.get('prepaid'));
  return jobId ? <ReceiptOffer key={jobId} jobId={jobId} /> : null;
}

function ReceiptOffer({ jobId }: { jobId: number }) {
  const { t } = useTranslation();
  const changeParams = useChangeParams();
  const { data, isFetchedAfterMount } = usePrepayments(jobId);
  const payment = isFetchedAfterMount && data?.at(-1);
  const close = () => changeParams({ prepaid: null }, { replace: true });
  if (!payment) return null;

  return (
    <Dialog title={t('payments.prepay.saved')} size={520} onClose={close}>
      <Text fw={600}>
        {[formatAmount(payment.amount), methodWords(t, payment), t('jobs.numbered', { id: jobId })].join(' · ')}
      </Text>
      <DialogFooter>
        <Button variant="default" onClick={close}>
          {t('payments.prepay.done')}
        </Button>
        <Slot name="payment.receipt" paymentId={payment.id} look="main" />
      </DialogFooter>
    </Dialog>
  );
}
