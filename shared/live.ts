/**
 * What a live message can name, each with the other topics that show its data.
 * A screen's query key starts with one of these, and is refetched when its topic arrives.
 */
const dependentTopics = {
  jobs: ['inventory', 'billing', 'dumps', 'books', 'accounting'],
  customers: ['jobs', 'inventory', 'billing', 'dumps', 'prices', 'books', 'accounting'],
  users: ['jobs', 'phones', 'trucks', 'accounting'],
  locations: ['jobs', 'dumps', 'materials', 'accounting'],
  materials: ['jobs', 'inventory', 'prices', 'billing', 'dumps', 'locations'],
  inventory: ['accounting'],
  prices: ['billing', 'accounting'],
  billing: [],
  // A payment may lift a hold, which jobs and quotes show.
  books: ['jobs', 'billing', 'accounting'],
  accounting: ['menu'],
  /** Which optional pages are in use. It is apart so that a job's change does not ask again. */
  menu: [],
  dumps: [],
  trucks: [],
  conflicts: [],
  phones: [],
  outbound: [],
  settings: ['jobs', 'inventory', 'billing', 'backups', 'tracking', 'books', 'accounting', 'menu'],
  tracking: [],
  monitoring: [],
  backups: ['monitoring'],
  imports: [],
} as const;

export type LiveTopic = keyof typeof dependentTopics;

/** Something a dispatcher should hear about even when looking elsewhere. */
export type LiveNotice =
  | { kind: 'dry-run' | 'conflict' | 'late-extra'; jobId: number | null }
  | { kind: 'grounded'; jobId: null; unitNumber: string };

/** The data of one `message` event on `GET /api/events`. It names what changed and carries no record. */
export type LiveMessage = { topics: LiveTopic[]; notice?: LiveNotice };

export function withAffectedTopics(changed: readonly LiveTopic[]): LiveTopic[] {
  return [...new Set(changed.flatMap((topic) => [topic, ...dependentTopics[topic]]))];
}
