import { useTranslation } from 'react-i18next';
import type { CashUpLine } from '#shared/schemas/money/cash-ups.ts';
import { fromAmount, toAmount } from '#shared/values/money.ts';
import { api } from '#common/api.ts';
import { useAction } from '#office/lib/use-action.ts';

type Addition = { cashUp: { id: number; overShort: string }; line: CashUpLine };

/** Of a job with no report: what was to be collected, as far as the cash-up has that much to spare. */
export function centsToAdd({ cashUp, line }: Addition) {
  const overCents = fromAmount(cashUp.overShort);
  return line.collectionId
    ? fromAmount(line.reported)
    : Math.min(overCents, fromAmount(line.expected ?? cashUp.overShort));
}

/** For money that a cash-up is over by, because it was handed in before it was reported. */
export function useAddLine() {
  const { t } = useTranslation();
  return useAction({
    run(addition: Addition) {
      const { collectionId, jobId } = addition.line;
      const lines = [{ id: collectionId ?? jobId ?? 0, amount: toAmount(centsToAdd(addition)) }];
      const body = collectionId ? { collections: lines } : { jobs: lines };
      return api.post('/api/cash-ups/:id/lines', { params: { id: addition.cashUp.id }, body });
    },
    refresh: ['jobs'],
    success: ({ id }) => ({ title: t('cashUps.late.added', { id }) }),
    failure: t('cashUps.late.failed'),
  });
}
