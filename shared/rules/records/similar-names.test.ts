import { expect, test } from 'vitest';
import { isSimilarName } from './similar-names.ts';

test.each([
  { typed: 'pena demolicion', known: 'Peña Demolición, Inc.', similar: true },
  { typed: 'Ortega Roofing L.L.C.', known: 'Ortega Roofing', similar: true },
  { typed: 'Sample, Pat', known: 'Pat Sample', similar: true },
  { typed: 'Smith and Sons', known: 'Smith & Sons Paving', similar: true },
  { typed: 'The Acme Company', known: 'ACME', similar: true },
  { typed: 'Ortega', known: 'Ortega Roofing', similar: false },
  { typed: 'Ortega Paving', known: 'Ortega Roofing', similar: false },
  { typed: 'LLC', known: 'Inc.', similar: false },
])('"$typed" against "$known": $similar', ({ typed, known, similar }) => {
  expect(isSimilarName(typed, known)).toBe(similar);
});
