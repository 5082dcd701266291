import { z } from 'zod';

export const checklistSteps = ['company', 'drivers', 'boxes', 'customers', 'phone', 'printer', 'backups'] as const;
export type ChecklistStep = (typeof checklistSteps)[number];

export const checklistRecord = z.object({
  isShown: z.boolean(),
  done: z.record(z.enum(checklistSteps), z.boolean()),
  /** One more step, for a company that has switched invoicing on. */
  areInvoicesSetUp: z.boolean().optional(),
});
export type Checklist = z.infer<typeof checklistRecord>;
