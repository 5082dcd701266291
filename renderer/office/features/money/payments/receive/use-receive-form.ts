import { useRef, type SyntheticEvent } from 'react';
import { useTranslation } from 'react-i18next';
import type { Entry } from '#shared/schemas/money/books.ts';
import { paymentInput } from '#shared/schemas/money/payments.ts';
import { formatAmount, fromAmount } from '#shared/values/money.ts';
import { api } from '#common/api.ts';
import { toast } from '#office/lib/toast.tsx';
import { useApiForm } from '#office/lib/use-api-form.ts';
import { useToday } from '#office/lib/use-format.ts';
import { focusField } from '../money-fields.tsx';
import type { Payer } from '../payer-finder.tsx';
import { centsOf } from '../payment-words.ts';
import {
  debtsIn,
  isOutdated,
  noSpread,
  readOpenEntries,
  refreshed,
  sharesOf,
  spreadProblem,
  toAllocations,
  type StartingPoint,
} from '../spread.ts';
import { isMeant } from './doubts.tsx';

const blankCheck = {
  name: '',
  customerId: null as number | null,
  /** Why the invoice that was named cannot be paid. */
  notice: '',
  amount: '',
  reference: '',
  spread: noSpread,
};

function firstCheck(start?: StartingPoint, invoiceId?: number) {
  if (!start) return blankCheck;
  const { customerId, name, open } = start;
  const named = open.find(({ id }) => id === invoiceId);
  const spread = { ...noSpread, open, namedId: named?.id ?? null };
  return { ...blankCheck, customerId, name, amount: named?.balance ?? '', spread };
}

export function useReceiveForm(onSaved: (payment: Entry) => void, start?: StartingPoint, invoiceId?: number) {
  const { t } = useTranslation();
  const today = useToday();
  const lookup = useRef<Promise<void>>(undefined);
  const isAsking = useRef(false);
  const confirmed = useRef('');

  const form = useApiForm({
    schema: paymentInput,
    initialValues: { ...firstCheck(start, invoiceId), method: 'check', date: today },
    toBody: ({ customerId, amount, method, reference, date, spread }) => ({
      customerId: customerId ?? '',
      amount,
      method,
      reference,
      date,
      allocations: toAllocations(sharesOf(centsOf(amount), spread)),
    }),
    validate: ({ customerId, amount, spread }) => ({
      customerId: !customerId && t('payments.find.choose'),
      spread: spreadProblem(t, centsOf(amount), spread),
    }),
    invalid: ({ spread }) =>
      typeof spread === 'string' ? { title: t('payments.receive.failed'), message: spread } : undefined,
    send: (body, request) => api.post('/api/payments', { body, ...request }),
    onError(error) {
      if (!isOutdated(error)) return false;
      toast.warning({ title: t('payments.spread.outdated'), message: t('payments.spread.outdatedHint') });
      void showBalancesAnew();
      return true;
    },
    refresh: ['jobs'],
    success: ({ amount, customerName, open }) => ({
      title: t('payments.receive.saved'),
      message: t(fromAmount(open) > 0 ? 'payments.receive.savedWithCredit' : 'payments.receive.savedFrom', {
        amount: formatAmount(amount),
        name: customerName,
        credit: formatAmount(open),
      }),
    }),
    failure: t('payments.receive.failed'),
    onSuccess(payment) {
      startNext();
      onSaved(payment);
    },
  });

  /** A stack of checks has one method and one day. */
  function startNext() {
    const next = { ...form.getValues(), ...blankCheck };
    confirmed.current = '';
    form.setValues(next);
    form.resetDirty(next);
    focusField(form, 'payer');
  }

  async function showBalancesAnew() {
    const { customerId } = form.getValues();
    const open = customerId && (await readOpenEntries(customerId).catch(() => undefined));
    const { amount, spread, customerId: stillId } = form.getValues();
    if (open && stillId === customerId) form.setFieldValue('spread', refreshed(centsOf(amount), spread, open));
  }

  async function load(finding: Promise<Payer | undefined>) {
    const typed = form.getValues().name;
    const payer = await finding;
    const open = payer && (await readOpenEntries(payer.customerId));
    if (form.getValues().name !== typed) return;
    if (!payer || !open) return form.setFieldError('customerId', t('payments.find.none'));

    const { customerId, name, invoice } = payer;
    const notice =
      invoice && invoice.status !== 'open'
        ? t(`payments.find.${invoice.settledAs ?? invoice.status}`, { number: invoice.number })
        : '';
    form.setValues({ customerId, name, notice, spread: { open, typed: {}, namedId: invoice?.id ?? null } });
    form.clearFieldError('customerId');
  }

  /** Enter may come before the customer has been found, and twice. */
  async function save() {
    if (isAsking.current) return;
    isAsking.current = true;
    await lookup.current;
    const values = form.getValues();
    const { customerId, amount, method, reference, date, spread } = values;
    const cents = centsOf(amount);
    // A retry is not asked about again: it would find its own check, if only the reply was lost.
    const needsAsking = cents > 0 && confirmed.current !== JSON.stringify(values) && !spreadProblem(t, cents, spread);
    const debts = debtsIn(spread.open);
    const goesOn =
      !customerId || !needsAsking || (await isMeant({ customerId, cents, method, reference, date, debts }, today));
    isAsking.current = false;
    if (!goesOn) return;
    confirmed.current = JSON.stringify(values);
    form.submit();
  }

  function onSubmit(event?: SyntheticEvent) {
    event?.preventDefault();
    event?.stopPropagation();
    void save();
  }

  return {
    ...form,
    formProps: { ...form.formProps, onSubmit },
    typePayer(name: string) {
      form.setValues({ name, customerId: null, notice: '', spread: noSpread });
      form.clearFieldError('customerId');
    },
    choosePayer(finding: Promise<Payer | undefined>) {
      lookup.current = load(finding).catch((error: unknown) => toast.failure(t('common.error'), error));
      focusField(form, 'amount');
    },
  };
}
