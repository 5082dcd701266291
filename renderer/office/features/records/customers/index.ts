export { accountFacts } from './account-facts.ts';
export { CustomerBadges } from './customer-badges.tsx';
export { customerPath } from './customer-path.ts';
export { EditCustomerDialog } from './edit-customer-dialog.tsx';
export { MergeLines, MergeTaxNotice, useSiteLosses } from './merge-effects.tsx';
export { NewCustomerDialog } from './new-customer-dialog.tsx';
export { useCustomer } from './queries.ts';
export { SiteList } from './site-list.tsx';
