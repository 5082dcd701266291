import type { TFunction } from 'i18next';
import type { joinAccounts } from '#shared/rules/records/join-accounts.ts';
import { formatAmount } from '#shared/values/money.ts';

type Account = ReturnType<typeof joinAccounts<string>>;

/** The billing fields that somebody has set, in words. */
export function accountFacts(t: TFunction, account: Account) {
  const { termsDays, billingCycle, invoiceBy, defaultPaymentMethod, creditLimit, language } = account;
  const yes = t('customers.billing.yes');
  const terms = termsDays ? t('customers.billing.net', { count: termsDays }) : t('customers.billing.dueAtOnce');
  const values = [
    ['onHold', account.onHold && yes],
    ['defaultPaymentMethod', defaultPaymentMethod && t(`common.paymentMethods.${defaultPaymentMethod}`)],
    ['termsDays', termsDays !== null && terms],
    ['poRequired', account.poRequired && yes],
    ['taxExempt', account.taxExempt && (account.taxExemptReason ?? yes)],
    ['language', language && t(`customers.billing.languages.${language}`)],
    ['billingEmails', account.billingEmails],
    ['billingCycle', billingCycle !== 'monthly' && t(`customers.billing.cycles.${billingCycle}`)],
    ['invoiceBy', invoiceBy !== 'customer' && t(`customers.billing.groupings.${invoiceBy}`)],
    ['creditLimit', creditLimit && formatAmount(creditLimit)],
  ] as const;
  return values.flatMap(([field, value]) => (value ? { field, label: t(`customers.billing.${field}`), value } : []));
}
