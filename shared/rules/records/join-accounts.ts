// What the accounts of two customers, or of two sites, come to when the two turn out to be one.
import type { Customer, Site } from '../../schemas/records/customers.ts';
import { emailAddresses, emailKeys } from '../../values/email.ts';

/** The server counts the limit in cents, and a screen has it as an amount. */
type Account<Limit> = Omit<
  Customer,
  'id' | 'name' | 'phone' | 'email' | 'billingAddress' | 'incomplete' | 'createdAt' | 'creditLimit'
> & { creditLimit: Limit | null };

/**
 * The account that is kept wins, and takes what it lacks. A hold, an exemption or the need for a PO is a fact about
 * the business, so it holds if either record knew of it. Texts are joined.
 */
export function joinAccounts<Limit>(kept: Account<Limit>, duplicate: Account<Limit>): Account<Limit> {
  const [exempt, other] = duplicate.taxExempt && !kept.taxExempt ? [duplicate, kept] : [kept, duplicate];
  return {
    termsDays: kept.termsDays ?? duplicate.termsDays,
    billingCycle: kept.billingCycle === 'monthly' ? duplicate.billingCycle : kept.billingCycle,
    invoiceBy: kept.invoiceBy === 'customer' ? duplicate.invoiceBy : kept.invoiceBy,
    defaultPaymentMethod: kept.defaultPaymentMethod ?? duplicate.defaultPaymentMethod,
    poRequired: kept.poRequired || duplicate.poRequired,
    creditLimit: kept.creditLimit ?? duplicate.creditLimit,
    onHold: kept.onHold || duplicate.onHold,
    taxExempt: exempt.taxExempt,
    taxExemptReason: exempt.taxExemptReason ?? (other.taxExempt ? other.taxExemptReason : null),
    billingEmails: joinEmails(kept.billingEmails, duplicate.billingEmails),
    language: kept.language ?? duplicate.language,
    alert: joinTexts(kept.alert, duplicate.alert),
    notes: joinTexts(kept.notes, duplicate.notes),
  };
}

function joinTexts(kept: string | null, duplicate: string | null) {
  if (!kept || !duplicate) return kept ?? duplicate;
  return `\n${kept}\n`.includes(`\n${duplicate}\n`) ? kept : `${kept}\n${duplicate}`;
}

function joinEmails(kept: string | null, duplicate: string | null) {
  if (!kept) return duplicate;
  const added = emailAddresses(duplicate).filter((address) => !emailKeys(kept).includes(address.toLowerCase()));
  return [kept, ...added].join(', ');
}

type SiteAccount = Pick<Site, 'poNumber' | 'taxIds'>;

export const joinSiteAccounts = (kept: SiteAccount, duplicate: SiteAccount): SiteAccount => ({
  poNumber: kept.poNumber ?? duplicate.poNumber,
  taxIds: kept.taxIds ?? duplicate.taxIds,
});
