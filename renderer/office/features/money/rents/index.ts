export { RentDialog } from './rent-dialog.tsx';
export { default as RentsWithoutBox } from './rents-without-box.tsx';
