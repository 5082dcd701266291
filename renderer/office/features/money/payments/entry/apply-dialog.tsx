import { Text } from '@mantine/core';
import { useTranslation } from 'react-i18next';
import type { Entry } from '#shared/schemas/money/books.ts';
import { formatCents, fromAmount } from '#shared/values/money.ts';
import { api } from '#common/api.ts';
import { FormDialog } from '#office/components/dialogs/form-dialog.tsx';
import { toast } from '#office/lib/toast.tsx';
import { useApiForm } from '#office/lib/use-api-form.ts';
import { SpreadTable } from '../spread-table.tsx';
import {
  isOutdated,
  noSpread,
  readOpenEntries,
  refreshed,
  sharedCents,
  sharesOf,
  spreadProblem,
  toAllocations,
  type StartingPoint,
} from '../spread.ts';
import { WithCustomer } from '../with-customer.tsx';

type ApplyProps = { payment: Entry; onClose: () => void };

export function ApplyDialog({ payment, onClose }: ApplyProps) {
  const { t } = useTranslation();
  return (
    <WithCustomer customerId={payment.customerId} title={t('payments.apply.title')} onClose={onClose}>
      {(start) => <ApplyForm payment={payment} start={start} onClose={onClose} />}
    </WithCustomer>
  );
}

function ApplyForm({ payment, start, onClose }: ApplyProps & { start: StartingPoint }) {
  const { t } = useTranslation();
  const form = useApiForm({
    initialValues: { cents: fromAmount(payment.open), spread: { ...noSpread, open: start.open } },
    toBody: (values) => ({ allocations: toAllocations(sharesOf(values.cents, values.spread)) }),
    validate: (values) => ({ spread: spreadProblem(t, values.cents, values.spread) }),
    send: (body, request) => api.post('/api/books/entries/:id/apply', { params: { id: payment.id }, body, ...request }),
    onError(error) {
      if (!isOutdated(error)) return false;
      toast.warning({ title: t('payments.spread.outdated'), message: t('payments.spread.outdatedHint') });
      void showBalancesAnew();
      return true;
    },
    refresh: ['jobs'],
    success: { title: t('payments.apply.done') },
    failure: t('payments.apply.failed'),
    onSuccess: onClose,
  });
  const { cents, spread } = form.values;

  async function showBalancesAnew() {
    const open = await readOpenEntries(payment.customerId).catch(() => undefined);
    if (open) form.setFieldValue('spread', refreshed(cents, form.getValues().spread, open));
  }

  return (
    <FormDialog
      form={form}
      size={680}
      title={t('payments.apply.title')}
      submitLabel={t('payments.apply.save')}
      submitDisabled={sharedCents(sharesOf(cents, spread)) === 0}
      onClose={onClose}
    >
      <Text>
        {t('payments.apply.unused', { amount: formatCents(cents) })}{' '}
        {payment.waitsForJobId && t('payments.apply.leavesJob', { id: payment.waitsForJobId })}
      </Text>
      <SpreadTable cents={cents} spread={spread} onChange={(next) => form.setFieldValue('spread', next)} />
    </FormDialog>
  );
}
