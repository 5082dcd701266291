// Whatever order reports, repairs and signatures arrive in, a truck is grounded exactly while a safety defect is open.
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { addDays } from '#shared/values/dates.ts';
import { MINUTE_MS } from '#shared/values/durations.ts';
import { dataEpoch } from '#server/db/stored-values.ts';
import { startTestCompany } from '#tests/support/company.ts';
import { certificationBody, inspectingPhone } from '#tests/support/inspections.ts';
import { networkOf } from '#tests/support/outbox.ts';
import { modelSeeds } from '#tests/support/seeds.ts';

const numbers = ['4', '7'];
const parts = ['tires', 'hoist', 'other'];
const weights = { inspect: 4, review: 4, sync: 6, loseReplies: 2, certify: 6, withdraw: 1, move: 1, forgetKeys: 1 };

const step = fc.record({
  name: fc.constantFrom(...Object.entries(weights).flatMap(([name, weight]) => Array(weight).fill(name))),
  who: fc.nat(1),
  pick: fc.nat(999),
  // For each part: sound, minor or unsafe.
  findings: fc.tuple(...parts.map(() => fc.constantFrom(null, null, false, true))),
});

const among = (list, pick) => list[pick % list.length];

test.for(modelSeeds(4))('trucks, reports and phones agree with a plain model (seed %i)', async (seed) => {
  await using company = await startTestCompany();
  company.setClock(`${addDays(company.today(), 1)}T14:00:00Z`);
  const { admin } = company;
  const drivers = [await company.signIn('driver', 'Luis'), await company.signIn('driver', 'Ana')];
  const truckIds = {};
  for (const [position, number] of numbers.entries()) {
    truckIds[number] = (await admin.ok.post('/api/trucks', { number, usualDriverId: drivers[position].id })).id;
  }
  const phones = [await inspectingPhone(company, drivers[0]), await inspectingPhone(company, drivers[1])];

  // A report's `edition` counts the changes that a driver must sign for again.
  const reports = [];
  const waiting = [[], []];
  const editionsOnPhone = [new Map(), new Map()];
  const arrived = () => reports.filter(({ hasArrived }) => hasArrived);
  const isGrounding = ({ defects }) => defects.some(({ isUnsafe, isOpen }) => isUnsafe && isOpen);
  const awaitsReview = (report) =>
    report.defects.some(({ isUnsafe }) => isUnsafe) && !isGrounding(report) && !report.signed.includes(report.edition);
  const defectsWhere = (isOpen) =>
    arrived().flatMap((report) =>
      report.defects.filter((each) => each.isOpen === isOpen).map((defect) => ({ report, defect })),
    );
  const onServer = async ({ uuid }) => (await admin.ok.get('/api/inspections')).find((each) => each.uuid === uuid);
  const noteDay = (who) => (editionsOnPhone[who] = new Map(arrived().map(({ uuid, edition }) => [uuid, edition])));

  function setOpen({ report, defect }, isOpen) {
    defect.isOpen = isOpen;
    if (defect.isUnsafe) report.edition += 1;
  }

  const actions = {
    async inspect({ who, pick, findings }) {
      const number = among(numbers, pick);
      const defects = parts.flatMap((part, at) =>
        findings[at] === null ? [] : { part, note: 'Seen', isUnsafe: findings[at] },
      );
      const uuid = await phones[who].inspect(number, defects);
      const report = {
        uuid,
        number,
        defects: defects.map((each) => ({ ...each, isOpen: true })),
        edition: 0,
        signed: [],
      };
      reports.push(report);
      waiting[who].push(() => (report.hasArrived = true));
      if (isGrounding(report)) expect((await phones[who].condition(number)).isGrounded).toBe(true);
    },
    async review({ who }) {
      for (const number of numbers) {
        for (const { uuid } of await phones[who].review(number)) {
          const edition = editionsOnPhone[who].get(uuid);
          waiting[who].push(() => reports.find((each) => each.uuid === uuid).signed.push(edition));
        }
      }
    },
    async sync({ who }) {
      expect(await phones[who].sync()).toEqual({ kind: 'synced' });
      for (const arrive of waiting[who].splice(0)) arrive();
      noteDay(who);
      const own = await phones[who].ownTruck();
      for (const number of numbers) {
        const theirs = arrived().filter((report) => report.number === number);
        const { isGrounded, last, toReview } = await phones[who].condition(number);
        expect(isGrounded).toBe(theirs.some(isGrounding));
        if (number !== own) continue;
        const uuids = (list) => list.map(({ uuid }) => uuid);
        expect([last?.uuid, uuids(toReview)]).toEqual([theirs.at(-1)?.uuid, uuids(theirs.filter(awaitsReview))]);
      }
    },
    /** Each piece of work reaches the server twice, and the phone hears only of the second time. */
    async loseReplies({ who }) {
      const network = networkOf(company, drivers[who]);
      await phones[who].sync(async (path, request) => {
        if (path.startsWith('/api/inspection')) await network(path, request);
        return network(path, request);
      });
      await actions.sync({ who });
    },
    /** As after a restore that lost nothing but the keys: every phone sends all its work again. */
    forgetKeys({ pick }) {
      const { db } = company.server.services;
      db.$client.exec('delete from idempotency_keys');
      dataEpoch.write(db, `restore-${pick}`);
    },
    async certify({ pick }) {
      const open = among(defectsWhere(true), pick);
      if (!open) return;
      const { id } = await onServer(open.report);
      await admin.ok.post('/api/inspection-certifications', certificationBody(id, [open.defect.part]));
      setOpen(open, false);
    },
    async withdraw({ pick }) {
      const closed = among(defectsWhere(false), pick);
      if (!closed) return;
      const { id, decisions } = await onServer(closed.report);
      const decisionId = decisions.find(({ part, stands }) => stands && part === closed.defect.part).id;
      await admin.ok.post(`/api/inspections/${id}/withdraw-certification`, { decisionId, note: 'Mistake' });
      setOpen(closed, true);
    },
    async move({ pick }) {
      const report = among(arrived(), pick);
      if (!report) return;
      report.number = numbers.find((number) => number !== report.number);
      report.edition += 1;
      const { id } = await onServer(report);
      await admin.ok.post(`/api/inspections/${id}/move`, { truckId: truckIds[report.number], note: 'Wrong truck' });
    },
  };

  const steps = [
    ...(await fc.sample(step, { seed, numRuns: 60, unbiased: true })),
    { name: 'sync', who: 0 },
    { name: 'sync', who: 1 },
  ];
  for (const [position, each] of steps.entries()) {
    company.setClock(company.clock().getTime() + MINUTE_MS);
    await actions[each.name](each);
    const conditions = await admin.ok.get('/api/truck-conditions');
    for (const number of numbers) {
      const theirs = arrived().filter((report) => report.number === number);
      const {
        isGrounded = false,
        defects = [],
        toReview = [],
      } = conditions.find((one) => one.unitNumber === number) ?? {};
      expect([isGrounded, defects.map(({ part }) => part), toReview.length], `${position}: ${each.name}`).toEqual([
        theirs.some(isGrounding),
        theirs.flatMap((report) => report.defects.filter(({ isOpen }) => isOpen).map(({ part }) => part)),
        theirs.filter(awaitsReview).length,
      ]);
    }
  }

  const kept = (await admin.ok.get('/api/inspections')).toReversed();
  expect(kept.map(({ uuid, reviews }) => [uuid, reviews.length])).toEqual(
    reports.map(({ uuid, signed }) => [uuid, signed.length]),
  );
});
