export { AmountsTable } from './amounts-table.tsx';
export { useInBooks } from './in-books.tsx';
export { ReopenDialog } from './reopen-dialog.tsx';
