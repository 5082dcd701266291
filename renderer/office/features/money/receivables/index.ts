export { CallDialog } from './call-dialog.tsx';
export { CallNoteLines } from './call-note-lines.tsx';
export { StatementDialog } from './statement-dialog.tsx';
export { useEntryTitle } from './use-entry-title.ts';
