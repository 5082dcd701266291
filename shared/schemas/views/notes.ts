import { z } from 'zod';
import { jobStatuses } from '../../values/job-kinds.ts';
import { blankable, choice, line, pageQuery } from '../fields.ts';

export const notesFilter = z.object({ search: line.optional(), status: blankable(choice(jobStatuses)) });
export type NotesFilter = z.infer<typeof notesFilter>;

export const notesQuery = pageQuery.extend(notesFilter.shape);

export const notesSummary = z.object({ jobs: z.int(), completed: z.int(), photos: z.int(), jobsWithPhotos: z.int() });
export type NotesSummary = z.infer<typeof notesSummary>;
