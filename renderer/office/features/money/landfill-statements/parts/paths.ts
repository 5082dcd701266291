import { withQuery } from '#common/api-request.ts';

/** Whose statement it is, and of which days. `dump` is blank until one is chosen. */
export type Subject = { dump: string; from: string; to: string };

export const LIST_PATH = '/accounting/landfill';
export const statementPath = (id: number) => `${LIST_PATH}/${id}`;
export const paperPath = (subject: Subject) => withQuery(`${LIST_PATH}/paper`, subject);
