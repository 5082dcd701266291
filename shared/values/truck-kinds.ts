export const readingSources = ['inspection', 'desk', 'samsara'] as const;
export type ReadingSource = (typeof readingSources)[number];

export const dueStates = ['overdue', 'soon', 'later'] as const;
export type DueState = (typeof dueStates)[number];
