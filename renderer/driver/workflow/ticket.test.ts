import { expect, test } from 'vitest';
import { likelyDump } from './ticket.ts';

const dumpSites = [{ id: 1 }, { id: 2 }, { id: 3 }];
const DELETED = 9;
const loadsEndingAt = (dumpSiteId) => [
  { completionTime: '2027-03-01T15:00:00Z', dumpSiteId: 3 },
  { completionTime: '2027-03-02T15:00:00Z', dumpSiteId },
  { completionTime: '2027-03-02T16:00:00Z', dumpSiteId: null },
];

test.each([
  ['nothing is planned', {}, 1, { id: '1', isRemembered: true }],
  ['the last dump was deleted', {}, DELETED, { id: '', isRemembered: false }],
  ['dispatch planned a dump', { dropOffSiteId: 2, suggestedDumpSiteId: 3 }, 1, { id: '2', isRemembered: false }],
  ['the planned dump was deleted', { dropOffSiteId: DELETED }, 1, { id: '', isRemembered: false }],
  ['dispatch typed an address', { dropOffAddress: '7 Scrap Ln' }, 1, { id: '', isRemembered: false }],
  ['the material has a dump', { suggestedDumpSiteId: 2 }, 1, { id: '2', isRemembered: false }],
])('where the list of dumps starts when %s', (_situation, stop, lastDump, likely) => {
  expect(likelyDump(stop, loadsEndingAt(lastDump), dumpSites)).toEqual(likely);
});
