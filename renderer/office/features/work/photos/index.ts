export { PhotoGalleryDialog, PhotosButton } from './photo-gallery-dialog.tsx';
export { PhotoGrid, PhotosOfJobs } from './photo-grid.tsx';
export { TicketPhoto } from './ticket-photo.tsx';
