export { ReopenDialog } from './reopen-dialog.tsx';
