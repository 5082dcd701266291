export { NewCustomerDialog } from './new-customer-dialog.tsx';
export { useCustomer } from './queries.ts';
