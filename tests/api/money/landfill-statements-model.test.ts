import { expect, test } from 'vitest';
import { strayTickets, uncheckedLoads } from '#server/features/money/landfill-statements/index.ts';
import { createDice } from '#server/seed/dice.ts';
import { startBooks } from '#tests/support/books.ts';
import { MARCH, startLandfill } from '#tests/support/landfill.ts';
import { modelSeeds } from '#tests/support/seeds.ts';

const dollars = (cents) => (cents / 100).toFixed(2);
const centsFor = (lbs) => (lbs * 5000) / 2000;
const shuffled = (dice, items) =>
  items
    .map((item) => ({ item, place: dice.between(0, 1e6) }))
    .sort((one, other) => one.place - other.place)
    .map(({ item }) => item);

/** What may be true of a load, with the pile that it belongs in. `ours` and `theirs` change the two records of it. */
const faults = {
  none: { pile: 'matched' },
  noNumber: { pile: 'matched', ours: () => ({ number: null }) },
  wrongNumber: { pile: 'matched', ours: () => ({ number: '12' }) },
  dumpedNextDay: { pile: 'matched', ours: () => ({ number: null }), theirs: ({ day }) => ({ day: day + 1 }) },
  rounded: { pile: 'matched', theirs: ({ lbs }) => ({ lbs: lbs + 20 }) },
  heavier: { pile: 'weightDiffers', theirs: ({ lbs }) => ({ lbs: lbs + 22 }) },
  noWeight: { pile: 'weightDiffers', ours: () => ({ lbs: null }) },
  dearer: { pile: 'costDiffers', theirs: ({ cents }) => ({ cents: cents + 1 }) },
  noDump: { pile: 'costDiffers', ours: () => ({ dumpSiteId: null }) },
  notOurs: { pile: 'onlyTheirs', isOurs: false },
  notBilled: { pile: 'onlyOurs', isTheirs: false },
};

/** Books loads with faults among them. No two weigh nearly the same, so each has one right answer. */
async function plant(office, dice, count) {
  const cases = [];
  for (let index = 0; index < count; index++) {
    const lbs = 3000 + index * 100;
    const truth = { number: String(70_000 + index * 1111), day: dice.between(1, 30), lbs, cents: centsFor(lbs) };
    const {
      pile,
      isOurs = true,
      isTheirs = true,
      ...fault
    } = dice.chance(0.3) ? faults.none : dice.pick(Object.values(faults));
    const ours = { ...truth, dumpSiteId: office.dump.id, ...fault.ours?.(truth) };
    const job =
      isOurs &&
      (await office.haul(ours.day, ours.number, ours.lbs && `${ours.lbs} lb`, { dumpSiteId: ours.dumpSiteId }));
    cases.push({ pile, job, ticket: isTheirs && { ...truth, ...fault.theirs?.(truth) } });
  }
  return cases;
}

function fileOf(dice, tickets) {
  const [inTons, separator] = [dice.chance(0.5), dice.pick([',', '\t', ';'])];
  const rows = tickets.flatMap(({ number, day, lbs, cents }) => {
    const weight = inTons ? lbs / 2000 : lbs;
    const row = (...cells) => [number.padStart(9, '0'), `3/${day}/2027`, ...cells];
    if (dice.chance(0.5)) return [row('Tipping', weight, dollars(cents))];
    return [row('Tipping', weight, dollars(cents - 350)), row('Fuel fee', dice.pick([weight, '']), '3.50')];
  });
  const headings = ['Ticket', 'Date', 'Item', 'Net', 'Amount'];
  const clutter = [headings, ['', '', 'Subtotal', 9, 99], ['CK 12', '3/9/2027', 'Payment', '', -500]];
  const lines = [['County Landfill'], headings, ...shuffled(dice, [...rows, ...clutter]), ['Total', '', '', 9, 99]];
  return lines.map((cells) => cells.join(separator)).join('\r\n');
}

const ticketsOf = (cases) => cases.flatMap(({ ticket }) => ticket || []);

test.each(modelSeeds(2))('exactly the errors that were planted in a statement are found (seed %i)', async (seed) => {
  await using office = await startLandfill();
  const dice = createDice(seed);
  const cases = await plant(office, dice, 60);
  const statement = await office.load(fileOf(dice, ticketsOf(cases)));

  const found = (await office.entries(statement)).map(
    ({ pile, ticket, loads }) =>
      `${pile} ${Number(ticket?.ticketNumber ?? 0)} ${loads.map(({ jobId }) => jobId).join()}`,
  );
  const planted = cases.map(({ pile, ticket, job }) => `${pile} ${ticket.number ?? 0} ${job.id ?? ''}`);
  expect(found.toSorted()).toEqual(planted.toSorted());
  expect(await office.load(fileOf(dice, ticketsOf(cases)))).toEqual(statement);
});

const watched = [
  'weightLbs',
  'scaleTicketNumber',
  'dumpSiteId',
  'dumpFacility',
  'dumpCostPerTon',
  'totalDumpCost',
  'dumpCostStatus',
  'dumpCostNotes',
];
const figuresOf = (job) => Object.fromEntries(watched.map((field) => [field, job[field]]));
const sumOf = (figures) => figures.reduce((total, figure) => total + Number(figure), 0);

/** The pile, worked out again from the ticket and the jobs as the jobs' own route gives them. */
function pileFor(ticket, jobs) {
  if (!ticket || jobs.length === 0) return ticket ? 'onlyTheirs' : 'onlyOurs';
  if (Math.abs(sumOf(jobs.map((job) => job.weightLbs)) - ticket.weightLbs) > 20) return 'weightDiffers';
  return sumOf(jobs.map((job) => job.totalDumpCost)).toFixed(2) === ticket.amount ? 'matched' : 'costDiffers';
}

async function checkPiles(office, statements, jobs) {
  const entries = (await Promise.all(statements.map((each) => office.entries(each)))).flat();
  const onTickets = entries.flatMap(({ ticket, loads }) => (ticket ? loads.map(({ jobId }) => jobId) : []));
  expect(new Set(onTickets).size, 'a load is on two tickets').toBe(onTickets.length);

  for (const { pile, ticket, loads, settledAs } of entries) {
    const own = loads.map(({ jobId }) => jobs.get(jobId));
    expect(pile).toBe(pileFor(ticket, own));
    const statuses = own.flatMap((job) => job.dumpCostStatus ?? []);
    if (settledAs === 'disputed') expect(statuses.filter((status) => status !== 'rejected')).toEqual([]);
    if (settledAs !== 'approved' && settledAs !== 'taken') continue;
    expect(new Set(statuses)).toEqual(new Set(['approved']));
    if (loads.every(({ offer }) => offer === null || offer === 'accepted')) expect(pile).toBe('matched');
  }
  if (statements.length === 0) return entries;

  const ours = new Set(entries.flatMap(({ ticket, loads }) => (ticket ? [] : loads[0].jobId)));
  const unticketed = [...jobs.values()].filter(
    (job) =>
      (job.dumpSiteId === office.dump.id || job.dumpFacility === office.dump.name) && !onTickets.includes(job.id),
  );
  expect(ours).toEqual(new Set(unticketed.map(({ id }) => id)));

  const { services } = office.server;
  const strays = entries.filter(({ pile, settledAs }) => pile === 'onlyTheirs' && settledAs !== 'accepted');
  expect(strayTickets(services.db)).toHaveLength(strays.length);
  const isAnyWaiting = entries.some(
    ({ settledAs, loads }) => !settledAs || loads.some(({ offer }) => offer === 'waiting'),
  );
  if (isAnyWaiting) expect(uncheckedLoads(services, MARCH).count).toBeGreaterThan(0);
  return entries;
}

const decisionsFor = {
  matched: ['approved', 'disputed'],
  weightDiffers: ['taken', 'taken', 'disputed', 'linked'],
  costDiffers: ['taken', 'disputed'],
  onlyTheirs: ['linked', 'linked', 'accepted', 'disputed'],
};

test.each(modelSeeds(3))('decisions, edits and undos keep the piles true, and undo in full (seed %i)', async (seed) => {
  await using office = await startLandfill(startBooks);
  const { clerk, admin } = office;
  const dice = createDice(seed);
  const cases = await plant(office, dice, 12);
  const readJobs = async () => new Map((await admin.ok.get('/api/jobs')).map((job) => [job.id, job]));
  for (const { job } of cases) if (job && dice.chance(0.3)) await office.approve(job);

  let jobs = await readJobs();
  /** The jobs that only statements have touched, as they were at first. */
  const untouched = new Map([...jobs.values()].map((job) => [job.id, figuresOf(job)]));
  const statements = [];
  let entries = [];
  const anyJob = () => dice.pick([...jobs.values()]);
  const some = (items) => (items.length > 0 ? dice.pick(items) : undefined);

  async function load() {
    const tickets = ticketsOf(cases).filter((_, index) => index === 0 || dice.chance(0.7));
    const { id } = await office.load(fileOf(dice, tickets));
    if (statements.every((each) => each.id !== id)) statements.push({ id });
  }
  async function decide() {
    const entry = some(entries.filter(({ ticket, settledAs }) => ticket && (!settledAs || settledAs === 'disputed')));
    if (!entry) return load();
    const body = { kind: dice.pick(decisionsFor[entry.pile]), jobId: anyJob().id, note: `Note ${dice.between(1, 9)}` };
    return clerk.post(`/api/landfill-tickets/${entry.ticket.id}/decisions`, body);
  }
  async function touch(change) {
    const job = anyJob();
    const reply = await change(job);
    if (reply.status < 300) untouched.delete(job.id);
    return reply;
  }
  const edits = () => [
    { weight: dice.between(2, 5) },
    { scaleTicketNumber: dice.pick(ticketsOf(cases)).number },
    { dumpSiteId: dice.pick([null, office.dump.id]) },
  ];
  const steps = [
    decide,
    decide,
    decide,
    () => (statements.length < 3 ? load() : decide()),
    () =>
      statements[0] &&
      office.decidePile(dice.pick(statements), dice.pick(['matched', 'costDiffers', 'weightDiffers', 'onlyOurs'])),
    () => {
      const id = some(entries.flatMap(({ decision }) => decision?.id ?? []));
      return id && clerk.post(`/api/landfill-decisions/${Number(id)}/undo`, { withBatch: dice.chance(0.3) });
    },
    () =>
      statements[0] && dice.chance(0.3) && office.undo(statements.splice(dice.between(0, statements.length - 1), 1)[0]),
    () => admin.put(`/api/jobs/${anyJob().id}`, { notes: `Note ${dice.between(1, 99)}` }),
    () => touch((job) => admin.put(`/api/jobs/${job.id}`, dice.pick(edits()))),
    () =>
      touch((job) =>
        dice.pick([
          () => admin.post('/api/jobs/bulk-delete', { jobIds: [job.id] }),
          () => clerk.patch(`/api/jobs/${job.id}/reconcile-dump-cost`, { approved: dice.chance(0.5) }),
          () => clerk.post(`/api/reconciliation/${job.id}`, { billingMethod: 'account' }),
        ])(),
      ),
    async () => {
      const offer = some(await office.offers());
      const status = dice.pick(['accepted', 'declined']);
      if (offer && status === 'accepted') untouched.delete(offer.jobId);
      if (offer) expect((await office.answer({ id: offer.jobId }, status)).status).toBe(200);
    },
  ];

  for (let step = 0; step < 60; step++) {
    const reply = await dice.pick(steps)();
    expect([undefined, 200, 400, 409]).toContain(reply?.status);
    jobs = await readJobs();
    entries = await checkPiles(office, statements, jobs);
  }

  for (const statement of shuffled(dice, statements)) await office.undo(statement);
  jobs = await readJobs();
  expect(new Map([...untouched.keys()].map((id) => [id, figuresOf(jobs.get(id))]))).toEqual(untouched);
  expect(await office.offers()).toEqual([]);
});
