export { AccountingPage } from './accounting-page.tsx';
export { BooksPage } from './books-page.tsx';
export { CancelDialog } from './cancel-dialog.tsx';
export { EntryLink, useEntryName, useOpenEntry } from './entry-link.tsx';
export { useBooks } from './use-books.ts';
