export { LateWorkBadge } from './late-work-badge.tsx';
