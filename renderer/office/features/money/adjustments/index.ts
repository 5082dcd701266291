export { AdjustDialog } from './adjust-dialog.tsx';
export { signedAmount, useAdjustmentPreview } from './preview.ts';
export { billedWeightText, tonsText } from './weight-words.ts';
