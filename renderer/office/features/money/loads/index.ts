export { hauledMaterial } from './hauled-material.ts';
export { MaterialCell } from './material-cell.tsx';
export { ReclassifyDialog } from './reclassify-dialog.tsx';
