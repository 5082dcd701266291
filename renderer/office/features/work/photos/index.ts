export { PhotoGalleryDialog } from './photo-gallery-dialog.tsx';
export { PhotoGrid } from './photo-grid.tsx';
export { PhotosButton } from './photos-button.tsx';
export { stepLabel } from './shown-photos.ts';
export { TicketPhoto } from './ticket-photo.tsx';
