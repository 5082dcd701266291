export { hauledMaterial } from './hauled-material.ts';
export { ReclassifyDialog } from './reclassify-dialog.tsx';
