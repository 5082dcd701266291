import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { findSamePlace, isSamePlace, streetKey } from './address.ts';

// Each list is one place, written in several ways. No two lists are the same place.
const places = [
  ['12 Oak St.', '12 OAK STREET', 'Twelve Oak Str', '12, Oak St', '12 O\u200Bak St'],
  ['12 Oak Ct', '12 Oak Court, Hartford, CT 06101', '12 Oak Ct Hartford CT 06101'],
  ['12 Oak St N', '12 Oak Street North, Austin, TX'],
  ['12 N Oak St', '12 North Oak Street'],
  ['12 Oak St NE', '12 Oak St, NE', '12 Oak St N.E., Omaha, NE 68101', '12 Oak St NE Omaha Nebraska'],
  ['12 Oak St Ext', '12 Oak Street Extension'],
  ['12 Oak St Rear', '12 Oak St, rear', '12 Oak St (Rear), Austin, TX'],
  ['12 Oak St, back lot'],
  ['12 Oak St Clubhouse', '12 Oak St (Clubhouse)', '12 Oak Street Clubhouse, Austin, TX'],
  ['12 Oak St, Pool'],
  ['12 Oak St - West Wing'],
  ['12 Oak St Lowr'],
  ['12 Oak Trail', '12 Oak Trail, Bend, OR'],
  ['12 Oak Trail Run', '12 Oak Trail Run, Austin'],
  ['12 Oak Trail Ridge'],
  ['12 Oak'],
  ['12 Oak Hill Rd', '12 Oak Hl Road'],
  ['12 Oak Wy', '12 Oak Way, Cody, WY', '12 Oak Way Cody Wyoming 82414'],
  ['12A Oak St', '12-A Oak Street'],
  ['12E Oak St'],
  ['12 E Oak St'],
  ['12 1/2 Oak St', '12½ Oak Street'],
  ['1-2 Oak St'],
  ['12 Park Rd'],
  ['12 Parks Rd'],
  ['14 Oak St, Austin, TX 78701', '14 Oak St Austin Texas 78701-1234', '14 Oak Street\nAustin, TX 78701, USA'],
  ['14 Oak St, Austin, TX 78745'],
  ['14 Oak St, Dallas', '14 Oak St Dallas TX', '14 Oak St, Dallas, Texas, United States'],
  ['14 Oak St, Portland, OR'],
  ['14 Oak St, Portland, ME'],
  ['14 Oak St, New York', '14 Oak St, New York, NY 10001', '14 Oak St New York New York'],
  ['14 Oak St, Buffalo, NY', '14 Oak St, Buffalo, N.Y. 14201'],
  ['14 Oak St, Sampleton', '14 Oak St Sampleton', '14 Oak St, Sampleton, TX'],
  ['14 Oak St, St. Louis, MO', '14 Oak St Saint Louis Missouri'],
  ['14 Oak St, Port St. Lucie, FL 34952', '14 Oak St Port Saint Lucie FL 34952'],
  ['14 Oak St, Ft. Worth', '14 Oak St, Fort Worth, TX'],
  ['14 Oak St, Upper Darby, PA', '14 Oak St Upper Darby PA 19082'],
  ['555 Main Rd'],
  ['555 Main Rd Ste 110', '555 Main Rd #110', '555 Main Road, Suite #110, Austin, TX', 'Unit 110, 555 Main Rd'],
  ['555 Main Rd Ste 111', '555 Main Rd Ste111 Austin TX 78701'],
  ['555 Main Rd Ste 1-10'],
  ['555 Main Rd Bldg 110', '555 Main Rd, Building 110'],
  ['555 Main Rd Apt 4B', '555 Main Rd #4-B', '555 Main Rd Apartment 4 B'],
  ['555 Main Rd Apt A', '555 Main Rd #A'],
  ['555 Main Rd Apt I 5'],
  ['555 Main Rd Bldg 2 Apt 3', '555 Main Rd, Apt 3, Building Two'],
  ['555 Main Rd Bldg 3 Apt 2'],
  ['555 Main Rd 2nd Floor', '555 Main Rd, Fl 2, Miami, FL 33101', '555 Main Rd Second Floor'],
  ['555 Main Rd Rm 620', '555 Main Rd Room 620'],
  ['555 Main Rd Ste 10001'],
  ['5 N.W. Peña Ave, Suite 4', '5 northwest pena avenue ste 4', '5 North West Pena Av #4'],
  ['100 1st St', '100 First Street'],
  ['100 21st St', '100 Twenty-First Street', '100 21 St'],
  ['1 Sample Plaza', 'One Sample Plz'],
  ['100 Avenue B', '100 Ave B'],
  ['100 Avenue C'],
  ['100 W Avenue Del Sol'],
  ['100 W Avenue'],
  ['RR 2 Box 15', 'Rural Route 2, Box 15', 'R.R. #2 Box 15, Llano, TX', 'Rt 2 Box 15', 'RR2 Box 15'],
  ['RR 2 Box 16'],
  ['RR 3 Box 15'],
  ['HC 68 Box 23A', 'Highway Contract 68 Box 23-A'],
  ['PO Box 12345', 'P.O. Box 12345, Austin, TX 78701', 'Post Office Box 12345'],
  ['PO Box 12346'],
  ['900 CR 12', '900 County Road 12', '900 Co Rd 12 Llano TX', '900 C.R. 12'],
  ['900 County Road 12345'],
  ['900 County Road KK'],
  ['900 County Road K'],
  ['900 Hwy 12'],
  ['900 FM 1431', '900 Farm to Market Road 1431', '900 FM-1431, Cedar Park, TX', '900 F.M. 1431'],
  ['900 RM 620', '900 Ranch to Market 620'],
  ['900 I-35', '900 Interstate 35', '900 IH35 Austin TX', '900 Interstate Highway 35'],
  ['900 N I-35', '900 North IH 35'],
  ['900 I-35 Frontage Rd'],
  ['900 US 290 W', '900 U.S. Highway 290 West', '900 Hwy 290 W Dripping Springs TX 78620'],
  ['900 US 290 E'],
  ['900 US 71'],
  ['900 SH 71', '900 State Highway 71', '900 TX-71'],
  ['900 SH 71 Business', '900 State Hwy 71 Bus'],
  ['Oak St & 5th Ave', 'Oak Street and Fifth Avenue, Austin'],
  ['Oak St & Elm'],
  ['Oak St'],
];

test.each(places)('%s is one place, however it is written', (...spellings) => {
  const pairs = spellings.flatMap((first) => spellings.map((second) => [first, second]));
  expect(pairs.filter(([first, second]) => !isSamePlace(first, second))).toEqual([]);
  expect(new Set(spellings.map(streetKey)).size).toBe(1);
});

test('another number, unit, direction, road or town is another place', () => {
  const joined = places.flatMap((spellings, index) =>
    spellings.flatMap((first) =>
      places
        .slice(index + 1)
        .flat()
        .filter((second) => isSamePlace(first, second))
        .map((second) => `${first} = ${second}`),
    ),
  );
  expect(joined).toEqual([]);
});

test.each([
  ['14 Oak St', ['14 Oak St, Austin, TX 78701', '15 Oak St'], '14 Oak St, Austin, TX 78701'],
  ['14 Oak St, Ft. Worth', ['14 Oak St'], '14 Oak St'],
  ['14 Oak St', ['14 Oak St, Austin', '14 Oak St, Dallas'], undefined],
  ['14 Oak St, TX', ['14 Oak St, Austin', '14 Oak St, Dallas'], undefined],
  ['14 Oak Street', ['14 Oak St, Austin', '14 Oak St'], '14 Oak St'],
  ['14 Oak St, Austin, TX', ['14 Oak St', '14 Oak St, Austin'], '14 Oak St, Austin'],
  ['14 Oak St 78701', ['14 Oak St, Dallas'], undefined],
  ['900 Hwy 71', ['900 US 71', '900 SH 71'], undefined],
])('%s among %j is %s', (typed, known, found) => {
  const candidates = known.map((address) => ({ address }));
  expect(findSamePlace(typed, candidates)?.address).toBe(found);
});

test('changing any figure of an address makes it another place', async () => {
  const withFigures = places.flat().filter((address) => /\d/.test(address) && !/\d{5}-\d{4}/.test(address));
  const property = fc.property(
    fc.constantFrom(...withFigures),
    fc.nat(),
    fc.integer({ min: 1, max: 9 }),
    (address, pick, step) => {
      const figures = [...address.matchAll(/\d/g)];
      const { index, 0: figure } = figures[pick % figures.length];
      const changed = address.slice(0, index) + ((Number(figure) + step) % 10) + address.slice(index + 1);
      expect(isSamePlace(address, changed), changed).toBe(false);
    },
  );
  await fc.assert(property, { seed: 14, numRuns: 2000 });
});
