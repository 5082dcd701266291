import type { ClosingStep, MonthRecord } from '#shared/schemas/money/accounting.ts';
import { createStore } from '#common/create-store.ts';
import { useCan } from '#office/lib/session.ts';

/** The step that this window went to from the checklist. */
export const stepInHand = createStore<{ month: string; id: ClosingStep['id'] } | null>(null);

/** Gives the props of a link to where a step is done. */
export function useStepLink({ month, to }: MonthRecord) {
  const can = useCan();
  const pages: Record<ClosingStep['id'], string> = {
    finish: can('dispatch.write') ? '/board' : '/jobs?status=scheduled&sort=date-asc',
    late: '/reconciliation',
    landfill: `/accounting/landfill?month=${month}`,
    approve: '/reconciliation',
    invoice: `/invoices/run?through=${to}`,
    cashUp: '/accounting/cash-ups',
    deposit: '/accounting/deposits',
    pay: '/accounting/pay',
  };
  return ({ id }: ClosingStep) => ({ to: pages[id], onClick: () => stepInHand.set({ month, id }) });
}
