// Everything here is invented: the towns do not exist, and 555-01xx numbers and .example mail reach nobody.
import type { Role } from '#shared/permissions.ts';
import type { RentalTerms } from '#shared/rules/records/rental-terms.ts';

const list = (words: string) => words.split(', ');

export const company = {
  name: 'Sample Hauling Co.',
  phone: '(512) 555-0100',
  website: 'samplehauling.example',
  address: '1 Yard Rd, Sampleton, TX 78000',
};

export const yard = { latitude: 30.29, longitude: -97.73 };

export const deskUsers: { name: string; role: Role }[] = [
  { name: 'Ada Sample', role: 'admin' },
  { name: 'Sam Example', role: 'staff' },
  { name: 'Dee Demo', role: 'dispatcher' },
  { name: 'Olivia Muestra', role: 'office' },
];

export const driverNames = list(
  'Luis Ejemplo, Ana Muestra, Ben Sample, Carla Prueba, Dale Example, Eva Demo, Frank Madeup, Gabi Modelo, Hugo Ficticio, Ivy Placeholder',
);

const open = (opens: string, closes: string) => ({ opens, closes });

/** Without `takes`, it takes everything. One never closes, so that the demo has a day to plan at any hour. */
export const dumpSites = [
  {
    name: 'Sampleton County Landfill',
    address: '900 Landfill Rd, Sampleton, TX 78000',
    centsPerTon: 4550,
    minimumFeeCents: 2500,
    latitude: 30.335,
    longitude: -97.675,
    openingHours: { weekdays: open('06:00', '18:00'), saturday: open('07:00', '15:00'), sunday: null },
    takes: ['Concrete', 'Shingles', 'Household junk', 'Construction debris'],
  },
  {
    name: 'Example Transfer Station',
    address: '45 Depot Ave, Exampleville, TX 78001',
    centsPerTon: 6200,
    minimumFeeCents: 4000,
    latitude: 30.345,
    longitude: -97.775,
    operatingHours: 'Day and night',
  },
  {
    name: 'Demo C&D Recycling',
    address: '7 Gravel Pit Ln, Demo Springs, TX 78002',
    centsPerTon: 3800,
    minimumFeeCents: 3000,
    latitude: 30.225,
    longitude: -97.77,
    openingHours: { weekdays: open('07:00', '17:00'), saturday: open('08:00', '12:00'), sunday: null },
    takes: ['Concrete', 'Shingles', 'Scrap metal', 'Construction debris'],
  },
];

const terms = (dollars: number, includedTons: number) =>
  ({
    priceCents: dollars * 100,
    includedLbs: includedTons * 2000,
    centsPerExtraTon: 8000,
    includedDays: 14,
    centsPerExtraDay: 1500,
    dryRunFeeCents: 12_500,
  }) satisfies RentalTerms;

/** `share` is how many of every twenty rentals take the size. */
export const boxSizes = [
  { size: '10-yard', owned: 45, share: 4, terms: terms(350, 1) },
  { size: '20-yard', owned: 95, share: 10, terms: terms(450, 2) },
  { size: '40-yard', owned: 45, share: 5, terms: terms(650, 5) },
  { size: '53 Ft Trailer', owned: 12, share: 1, terms: terms(950, 8) },
];
export type BoxSize = (typeof boxSizes)[number];

export const boxlessTerms = { 'live-load': terms(400, 2), relocate: terms(150, 0) };

const flat = (dollars: number) => ({ ...terms(dollars, 0), includedLbs: null, centsPerExtraTon: null });

/** `trades` are the customers who throw it away. Without them, everyone else. */
export type Material = { name: string; trades?: string[]; sizes?: string[]; termsBySize?: Record<string, RentalTerms> };

export const materials: Material[] = [
  {
    name: 'Concrete',
    trades: ['Concrete', 'Masonry', 'Pools'],
    sizes: ['10-yard', '20-yard'],
    termsBySize: { '10-yard': flat(425), '20-yard': flat(575) },
  },
  { name: 'Shingles', trades: ['Roofing'], termsBySize: { '20-yard': terms(495, 3), '40-yard': terms(295, 0) } },
  { name: 'Household junk', trades: ['Apartments', 'Cleanouts', 'Realty', 'Storage'] },
  { name: 'Scrap metal', trades: ['Metals'] },
  { name: 'Construction debris' },
];

export const feesByRule = [
  { name: 'Fuel', percent: 4, always: true },
  { name: 'Far zone', cents: 4500, zips: ['78003'] },
];

export const feesByHand = [
  { name: 'Mattress', cents: 3500 },
  { name: 'Tire', cents: 1500 },
  { name: 'Appliance', cents: 5000 },
];

export const taxes = [
  { name: 'Sample state tax', percent: 6 },
  { name: 'Sampleton city tax', percent: 1.5, zips: ['78000'] },
];

export const alerts = [
  'Call the site manager before every swap.',
  'No trucks before 8 a.m.',
  'Prefiere hablar en español.',
];

export const nameParts = {
  first: list(
    'Bluebonnet, Cedar, Mesa, Peña, Quarry, Harbor, Redbud, Armadillo, Pecan, Granite, Río, Juniper, Prairie, Copper, Mesquite, Álamo, Willow, Falcon, Caliche, Sunrise, Bison, Cactus, Maple, Lantern, Núñez, Oakline, Summit, Tinroof, Valley, Zephyr',
  ),
  second: list('Sample, Example, Demo, Muestra, Ejemplo, Model, Pretend, Mock'),
  trade: list(
    'Roofing, Builders, Demolition, Remodeling, Landscaping, Concrete, Flooring, Homes, Apartments, Restoration, Metals, Drywall, Pools, Realty, Cleanouts, Framing, Masonry, Storage, Plumbing, Siding',
  ),
  ending: ['', '', '', ', LLC', ' Inc.', ' & Sons', ' Group'],
};

export const streets = list(
  'Oak St, Quarry Rd, Mesa Ct, Kiln Ave, Cedar Hollow Dr, Mill Race Ln, Foundry Blvd, Windmill Way, Pecan Grove Rd, Limestone Pkwy, Calle del Sol, Orchard Trl, Canal St, Ranch House Rd, Heron Cir, Switchyard Ave, Bramble Ln, Water Tower Rd, Camino Viejo, Larkspur Dr',
);
export const towns = [
  { name: 'Sampleton, TX 78000', latitude: 30.3, longitude: -97.72 },
  { name: 'Exampleville, TX 78001', latitude: 30.36, longitude: -97.785 },
  { name: 'Demo Springs, TX 78002', latitude: 30.235, longitude: -97.79 },
  { name: 'Villa Muestra, TX 78003', latitude: 30.235, longitude: -97.645 },
];

export const notes = {
  general: ['Roofing tear-off, shingles only.', 'Kitchen remodel.', 'Concrete: half full at most.', 'Estate cleanout.'],
  forDriver: [
    'Gate code 0000.',
    'Left side of the driveway, on the boards.',
    'Call 30 minutes ahead.',
    'Low wires at the entrance.',
  ],
  office: ['Wants the PO number on the invoice.', 'Quoted by phone.', 'Ask about the next phase.'],
  completion: ['Box was filled over the rim.', 'Customer moved a car for me.', 'Había fila en la báscula.'],
};

export const calls: { note: string; promisedInDays?: number }[] = [
  { note: 'Waiting to be paid by the general contractor.', promisedInDays: -2 },
  { note: 'Payables cuts checks on Fridays.', promisedInDays: 5 },
  { note: 'Left a message with the front desk.' },
  { note: 'Pidió copias de las boletas de báscula.', promisedInDays: 12 },
];
