export { AccountingPage } from './accounting-page.tsx';
export { BooksPage, SettingsLink } from './books-page.tsx';
export { CancelDialog } from './cancel-dialog.tsx';
export { EntryLink, useEntryName, useOpenEntry } from './entry-link.tsx';
export { useBooks, useBooksQuery } from './use-books.ts';
