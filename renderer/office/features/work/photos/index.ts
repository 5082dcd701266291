export { PhotoGalleryDialog, PhotosButton } from './photo-gallery-dialog.tsx';
export { PhotoGrid } from './photo-grid.tsx';
export { stepLabel } from './shown-photos.ts';
export { TicketPhoto } from './ticket-photo.tsx';
