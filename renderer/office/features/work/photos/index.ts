export { PhotoGalleryDialog, PhotosButton } from './photo-gallery-dialog.tsx';
export { PhotoGrid } from './photo-grid.tsx';
export { TicketPhoto } from './ticket-photo.tsx';
