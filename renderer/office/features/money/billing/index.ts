export { AmountsTable } from './amounts-table.tsx';
export { useInBooks } from './in-books.tsx';
export { ReconcileDialog } from './reconcile/reconcile-dialog.tsx';
export { ReopenDialog } from './reopen-dialog.tsx';
