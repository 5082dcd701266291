import type { JobType } from './job-kinds.ts';

/** `loaded` is in the yard too, with a load that has yet to be dumped. */
export const containerStatuses = ['yard', 'loaded', 'on-site', 'repair', 'retired'] as const;
export type ContainerStatus = (typeof containerStatuses)[number];

/** Where a person can put a box. Only a job loads one. */
export const handStatuses = ['yard', 'on-site', 'repair', 'retired'] as const;

/** `start` is where a box was said to be when it was listed. `left` and `taken` are a job's two numbers. */
export const moveSources = ['start', 'taken', 'left', 'hand'] as const;
export type MoveSource = (typeof moveSources)[number];

/** How a job's move can be at odds with where the box was listed just before. */
export const moveSurprises = ['elsewhere', 'in-repair', 'retired', 'still-loaded'] as const;
export type MoveSurprise = (typeof moveSurprises)[number];

/** The jobs that end with a full box on the truck, which may wait in the yard. */
export const loadingTypes: readonly JobType[] = ['pickup', 'exchange', 'live-load'];

export const MAX_NUMBER_LENGTH = 20;
