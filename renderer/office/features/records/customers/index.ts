export { accountFacts } from './account-facts.ts';
export { EditCustomerDialog } from './edit-customer-dialog.tsx';
export { holdInBrief, holdReasons } from './hold-words.ts';
export { NewCustomerDialog } from './new-customer-dialog.tsx';
export { useCustomer, usualSiteOf } from './queries.ts';
export { useSiteFacts } from './site-facts.ts';
export { SiteList } from './site-list.tsx';
