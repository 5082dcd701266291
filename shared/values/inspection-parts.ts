/** The eleven parts of a driver's vehicle report, then a roll-off's own. Stored reports name these, so none is renamed. */
export const checklistParts = [
  'service-brakes',
  'parking-brake',
  'steering',
  'lights',
  'tires',
  'horn',
  'wipers',
  'mirrors',
  'coupling',
  'wheels',
  'emergency-equipment',
  'hoist',
  'cable',
  'tarp',
] as const;

/** A breakdown is often of a part that no walk around the truck looks at. */
export const defectParts = [...checklistParts, 'other'] as const;
export type Part = (typeof defectParts)[number];

export const repairOutcomes = ['repaired', 'not-needed'] as const;

/** What a desk can add to a report: a defect's certification, its withdrawal, or the right truck. */
export const decisionKinds = [...repairOutcomes, 'withdrawn', 'moved'] as const;
export type DecisionKind = (typeof decisionKinds)[number];
