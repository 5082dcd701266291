/** The parts of a stop whose change its driver is told of, in the order in which they are told. */
export const stopDetails = [
  'time',
  'order',
  'address',
  'service',
  'material',
  'destination',
  'notes',
  'siteNotes',
  'contact',
  'payment',
] as const;
