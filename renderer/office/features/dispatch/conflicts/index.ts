export { LateWorkBadge } from './late-work-badge.tsx';
export { useLateWork } from './use-late-work.ts';
