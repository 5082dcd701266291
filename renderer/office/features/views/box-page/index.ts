export { BoxStatusBadge } from './box-place.tsx';
