export { PlaceButton } from './place-button.tsx';
export { PlaceDialog, type PlaceTarget } from './place-dialog.tsx';
