export { AdjustDialog } from './adjust-dialog.tsx';
export { signedAmount, useAdjustmentPreview } from './preview.ts';
