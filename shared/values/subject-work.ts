// A phone's work that is not about a job. To add a kind: list it here, give it its route in
// `renderer/common/field-requests.ts` and its name in `driver.sync.kinds`, and record it with `recordAbout`. The route
// says `actAs: actForDriver`, extends `workStamp` and calls `requireOwnWork`.
export const subjectWorkKinds = ['inspection', 'inspection-review', 'yard-count', 'yard-dump', 'yard-photo'] as const;

/** Of any subject. Each is sent as a form with a file named `photo`, beside the other work. */
export const photoWorkKinds: string[] = ['photo', 'yard-photo'];

export const subjectTypes = ['truck', 'load', 'yard-count'] as const;

export type WorkSubject = {
  type: (typeof subjectTypes)[number];
  /** The `:id` of its routes. A load goes by the uuid of the job that hauled it. */
  id: string;
  /** What the driver and the office know it by, such as "Truck 4". */
  label: string;
};
