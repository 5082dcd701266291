import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { addDays } from '#shared/values/dates.ts';
import { DAY_MS, HOUR_MS } from '#shared/values/durations.ts';
import { restore } from '#tests/support/backups.ts';
import { startTestCompany } from '#tests/support/company.ts';
import { certificationBody, inspectingPhone, minor, reportBody, unsafe } from '#tests/support/inspections.ts';
import { rescue } from '#tests/support/outbox.ts';
import { readPdf } from '#tests/support/pdf.ts';
import { planSteps } from '#tests/support/query-plans.ts';
import { addPhoto, bookJob, photoFile } from '#tests/support/records.ts';
import { pairsOn } from '#tests/support/trucks.ts';

/** Luis usually has truck 4, and Ana truck 7. It is mid-morning. */
async function startFleet() {
  const company = await startTestCompany();
  company.setClock(`${addDays(company.today(), 1)}T16:00:00Z`);
  const { admin } = company;
  const [luis, ana] = [await company.signIn('driver', 'Luis Ortega'), await company.signIn('driver', 'Ana Ruiz')];
  const four = await admin.ok.post('/api/trucks', { number: '4', usualDriverId: luis.id });
  const seven = await admin.ok.post('/api/trucks', { number: '7', usualDriverId: ana.id });
  const conditions = () => admin.ok.get('/api/truck-conditions');
  return {
    company,
    admin,
    luis,
    ana,
    four,
    seven,
    conditions,
    grounded: async () => (await conditions()).filter(({ isGrounded }) => isGrounded).map((each) => each.unitNumber),
    report: async (...given) => (await luis.ok.post('/api/inspections', reportBody(...given))).id,
    show: (id) => admin.ok.get(`/api/inspections/${id}`),
    certify: (...given) => admin.ok.post('/api/inspection-certifications', certificationBody(...given)),
    odometerOf: async ({ id }) => (await admin.ok.get(`/api/trucks/${id}`)).odometer?.miles,
    ago: (ms) => new Date(company.clock().getTime() - ms).toISOString(),
    [Symbol.asyncDispose]: () => company.close(),
  };
}

test('a truck stays grounded through a clean report, until each of its safety defects is certified', async () => {
  await using fleet = await startFleet();
  const { company, luis, report, certify, grounded, conditions, show } = fleet;
  const notices = [];
  company.server.services.live.subscribe(({ notice }) => notice && notices.push(notice));

  const id = await report('4', [unsafe('service-brakes'), unsafe('cable'), minor('tarp')], { odometer: 120_000 });
  await report('4');
  expect(notices).toEqual([{ kind: 'grounded', jobId: null, unitNumber: '4' }]);
  expect(await fleet.odometerOf(fleet.four)).toBe(120_000);
  await certify(id, ['service-brakes']);
  expect(await grounded()).toEqual(['4']);

  await certify(id, ['cable'], 'not-needed');
  expect(await conditions()).toMatchObject([{ isGrounded: false, defects: [{ part: 'tarp' }], toReview: [id] }]);
  const phone = await inspectingPhone(company, luis);
  await phone.review('4');
  expect((await phone.condition('4')).toReview).toEqual([]);
  await phone.sync();
  expect(await show(id)).toMatchObject({ state: 'minor', reviews: [{ driverName: 'Luis Ortega', stands: true }] });

  await certify(id, ['tarp']);
  expect([await conditions(), (await show(id)).state]).toEqual([[], 'settled']);
});

test('a report that syncs after a later one and a repair grounds the truck, but is not its last', async () => {
  await using fleet = await startFleet();
  const { company, ana, luis, report, certify, grounded, ago } = fleet;
  const [late, own] = [await inspectingPhone(company, ana), await inspectingPhone(company, luis)];
  await late.inspect('4', [unsafe('steering')], { occurredAt: ago(3 * HOUR_MS), odometer: '1000' });
  expect([await late.ownTruck(), (await late.condition('4')).isGrounded]).toEqual(['7', true]);
  await certify(await report('4', [unsafe('steering')], { odometer: 1040 }), ['steering']);
  expect(await grounded()).toEqual([]);

  await late.sync();
  await own.sync();
  expect([await grounded(), await fleet.odometerOf(fleet.four), await late.ownTruck()]).toEqual([['4'], 1040, '7']);
  expect(await own.condition('4')).toMatchObject({ isGrounded: true, last: { driverName: 'Luis Ortega' } });
});

test("a deleted driver's report grounds the truck from a rescue file, and not again after the repair", async () => {
  await using fleet = await startFleet();
  const { company, admin, luis, certify, grounded } = fleet;
  const phone = await inspectingPhone(company, luis);
  await phone.inspect('4', [unsafe('steering')]);
  await admin.ok.delete(`/api/users/${luis.id}`);
  await rescue(company, phone);
  expect(await grounded()).toEqual(['4']);

  const [{ id }] = await admin.ok.get('/api/inspections');
  await certify(id, ['steering']);
  expect(await rescue(company, phone)).toMatchObject({ refusals: [] });
  expect(await admin.ok.get('/api/inspections')).toMatchObject([{ driverName: 'Luis Ortega', state: 'to-review' }]);
});

test("a clock that runs ahead does not make its report the truck's last", async () => {
  await using fleet = await startFleet();
  const ahead = await fleet.report('4', [], { occurredAt: fleet.ago(-DAY_MS) });
  const next = await fleet.report('4');
  expect((await fleet.admin.ok.get('/api/inspections')).map(({ id }) => id)).toEqual([next, ahead]);
});

test('two drivers sign offline while a new defect arrives: both are kept, and the truck stays grounded', async () => {
  await using fleet = await startFleet();
  const { company, admin, ana, luis, four, report, certify } = fleet;
  const id = await report('4', [unsafe('tires')]);
  await certify(id, ['tires']);
  const first = await inspectingPhone(company, luis);
  await admin.ok.patch(`/api/truck-days/${company.today()}`, { driverId: ana.id, truckId: four.id });
  const phones = [first, await inspectingPhone(company, ana)];
  for (const phone of phones) expect(await phone.review('4')).toHaveLength(1);
  expect((await first.condition('4')).last.reviews).toMatchObject([{ driverName: 'Luis Ortega' }]);

  await report('4', [unsafe('hoist')]);
  for (const phone of phones) await phone.sync();
  expect(await fleet.show(id)).toMatchObject({ state: 'settled', reviews: [{ stands: true }, { stands: true }] });
  expect(await fleet.grounded()).toEqual(['4']);
});

test('a withdrawn certification grounds the truck again, and the next one needs a new signature', async () => {
  await using fleet = await startFleet();
  const { company, admin, luis, report, certify, show } = fleet;
  const id = await report('4', [unsafe('wheels')]);
  await certify(id, ['wheels']);
  const phone = await inspectingPhone(company, luis);
  await phone.review('4');

  const withdrawal = { decisionId: (await show(id)).decisions[0].id, note: 'That was truck 7' };
  const withdraw = () => admin.post(`/api/inspections/${id}/withdraw-certification`, withdrawal);
  expect((await withdraw()).body).toMatchObject({
    state: 'grounded',
    decisions: [{ stands: false }, { kind: 'withdrawn' }],
  });
  await certify(id, ['wheels']);
  // From a second desk that has not heard: it must not take the new certification away.
  expect((await withdraw()).status).toBe(409);

  await phone.sync();
  expect(await show(id)).toMatchObject({ state: 'to-review', reviews: [{ stands: false }] });
  expect((await phone.condition('4')).toReview).toHaveLength(1);
});

test('a certification that clashes with another desk saves nothing', async () => {
  await using fleet = await startFleet();
  const id = await fleet.report('4', [unsafe('horn'), unsafe('lights')]);
  await fleet.certify(id, ['lights']);
  const send = (parts) => fleet.admin.post('/api/inspection-certifications', certificationBody(id, parts));
  expect((await send(['horn', 'lights'])).status).toBe(409);
  expect((await send(['horn', 'tarp'])).body.fields).toHaveProperty('defects');
  expect((await fleet.show(id)).decisions).toHaveLength(1);
});

test('a report on the wrong truck is moved, with its defects and odometer, and keeps what was written', async () => {
  await using fleet = await startFleet();
  const { admin, four, seven, odometerOf } = fleet;
  const id = await fleet.report('4', [unsafe('coupling')], { odometer: 88_000 });
  const moved = await admin.ok.post(`/api/inspections/${id}/move`, { truckId: seven.id, note: 'Luis phoned' });
  expect(moved).toMatchObject({ unitNumber: '4', truckId: seven.id, decisions: [{ kind: 'moved', unitNumber: '7' }] });
  expect([await fleet.grounded(), await odometerOf(four), await odometerOf(seven)]).toEqual([['7'], undefined, 88_000]);
  expect(await admin.ok.get(`/api/inspections?truckId=${four.id}`)).toEqual([]);
  expect(await admin.ok.get(`/api/trucks/${seven.id}/readings`)).toMatchObject([{ userName: 'Luis Ortega' }]);
});

test('after a swap, writing up the morning truck does not take it from whoever has it now', async () => {
  await using fleet = await startFleet();
  const { company, admin, luis, seven } = fleet;
  await admin.ok.patch(`/api/truck-days/${company.today()}`, { driverId: luis.id, truckId: seven.id, swap: true });
  company.setClock(fleet.ago(-HOUR_MS));
  const phone = await inspectingPhone(company, luis);
  await phone.inspect('4', [minor('mirrors')]);
  expect(await phone.ownTruck()).toBe('7');
  await phone.sync();
  expect(await pairsOn(admin, company.today())).toEqual({ 'Luis Ortega': '7', 'Ana Ruiz': '4' });
});

test('a driver who is given no truck signs for the repair of the one they take, with no signal', async () => {
  await using fleet = await startFleet();
  const id = await fleet.report('4', [unsafe('tires')]);
  await fleet.certify(id, ['tires']);
  const phone = await inspectingPhone(fleet.company, await fleet.company.signIn('driver', 'Rex Relief'));
  await phone.inspect('4');
  expect(await phone.review(await phone.ownTruck())).toMatchObject([{ id }]);
  await phone.sync();
  expect(await fleet.show(id)).toMatchObject({ state: 'settled', reviews: [{ driverName: 'Rex Relief' }] });
});

test('the notice names the truck that is grounded, although the phone knew it by an old number', async () => {
  await using fleet = await startFleet();
  const { company, admin, luis, four, seven } = fleet;
  const phone = await inspectingPhone(company, luis);
  await phone.inspect('4', [unsafe('steering')]);
  await admin.ok.patch(`/api/trucks/${four.id}`, { number: '40' });
  await admin.ok.patch(`/api/trucks/${seven.id}`, { number: '4' });
  const notices = [];
  company.server.services.live.subscribe(({ notice }) => notice && notices.push(notice));
  await phone.sync();
  expect([notices, await fleet.grounded()]).toMatchObject([[{ unitNumber: '40' }], ['40']]);
});

test('a repair to a truck that is not on the list waits for a signature only once the truck is added', async () => {
  await using fleet = await startFleet();
  const id = await fleet.report('12', [unsafe('hoist')]);
  await fleet.certify(id, ['hoist']);
  expect(await fleet.conditions()).toEqual([]);
  await fleet.admin.ok.post('/api/trucks', { number: '12' });
  expect(await fleet.conditions()).toMatchObject([{ unitNumber: '12', toReview: [id] }]);
});

test('after a restore a report finds its truck by uuid or number, never by an id that is now another', async () => {
  await using fleet = await startFleet();
  const { company, admin, luis, conditions } = fleet;
  const { path } = await admin.ok.post('/api/backups');
  const nine = await admin.ok.post('/api/trucks', { number: '9' });
  await admin.ok.post('/api/trucks', { number: '11' });
  const phone = await inspectingPhone(company, luis);
  await phone.inspect('4', [unsafe('horn')]);
  await phone.inspect('9', [unsafe('hoist')]);
  await phone.inspect('11', [unsafe('cable')]);
  await phone.sync();
  await fleet.certify(1, ['horn']);
  await phone.sync();
  await phone.review('4');
  await phone.sync();

  await restore(admin, { path });
  expect((await admin.ok.post('/api/trucks', { number: '11' })).id).toBe(nine.id);
  await phone.sync();
  expect(await phone.unsent()).toEqual([]);
  expect(await conditions()).toMatchObject([
    { unitNumber: '4', isGrounded: true },
    { unitNumber: '9', truckId: null, isGrounded: true },
    { unitNumber: '11', truckId: nine.id, defects: [{ part: 'cable' }] },
  ]);
  // The new certification has the lost one's id, and the driver has not read it.
  await fleet.certify(1, ['horn']);
  expect(await fleet.show(1)).toMatchObject({ state: 'to-review', reviews: [{ stands: false }] });
});

test('a report is kept once and never changes, and bad input names its field', async () => {
  await using fleet = await startFleet();
  const { company, luis, ana } = fleet;
  const body = reportBody('4', [unsafe('tires')]);
  const { id } = await luis.ok.post('/api/inspections', body);
  expect(await luis.ok.post('/api/inspections', body)).toEqual({ id });
  expect((await luis.post('/api/inspections', { ...body, defects: [] })).status).toBe(409);
  expect((await ana.post('/api/inspections', reportBody('4', [], { recordedBy: luis.id }))).status).toBe(401);

  const wrong = [
    ['isAllChecked', { isAllChecked: false }],
    ['defects', { defects: [unsafe('horn'), minor('horn')] }],
    ['defects', { defects: '[{' }],
    ['signature', { signature: '<svg/>' }],
  ];
  for (const [field, fields] of wrong) {
    expect((await luis.post('/api/inspections', reportBody('4', [], fields))).body.fields).toHaveProperty(field);
  }

  await fleet.certify(id, ['tires']);
  const review = { uuid: randomUUID(), reportUuid: body.uuid, decisionUuid: randomUUID(), signature: body.signature };
  await luis.ok.post('/api/inspection-reviews', review);
  const sqlite = company.server.services.db.$client;
  for (const table of ['inspection_reports', 'inspection_decisions', 'inspection_reviews']) {
    expect(() => sqlite.exec(`update ${table} set signature = '1,1'`)).toThrow(/never changes/);
    expect(() => sqlite.exec(`delete from ${table}`)).toThrow(/never removed/);
  }
});

test('a report prints in both languages as it was, whatever becomes of its job, truck and driver', async () => {
  await using fleet = await startFleet();
  const { company, admin, luis, four } = fleet;
  const job = await bookJob(admin, { type: 'inspection', assignedDriverId: luis.id, scheduledDate: company.today() });
  await addPhoto(luis, job, { step: 'odometer', file: photoFile(1) });
  const id = await fleet.report('4', [unsafe('service-brakes', 'Pedal <sinks>')], {
    jobUuid: job.uuid,
    odometer: 120_000,
  });
  // A photo may come after the report.
  await addPhoto(luis, job, { step: 'truck-front', file: photoFile(2) });
  await luis.ok.post(`/api/jobs/${job.id}/complete`, {});
  await fleet.certify(id, ['service-brakes']);
  const phone = await inspectingPhone(company, luis);
  await phone.review('4');
  await phone.sync();
  const before = await fleet.show(id);
  expect(await admin.ok.get(`/api/inspections?jobId=${job.id}`)).toEqual([before]);

  company.setClock(fleet.ago(-2 * HOUR_MS));
  await admin.ok.put(`/api/jobs/${job.id}`, { status: 'scheduled' });
  await addPhoto(luis, job, { step: 'odometer', file: photoFile(3) });
  await admin.ok.post('/api/jobs/bulk-delete', { jobIds: [job.id] });
  await admin.ok.patch(`/api/trucks/${four.id}`, { number: '40', isRetired: true });
  await admin.ok.delete(`/api/users/${luis.id}`);
  expect(await fleet.show(id)).toEqual(before);

  const print = async (language) =>
    readPdf((await admin.get(`/api/inspections/${id}/report.pdf?language=${language}`)).bytes);
  const { text, picturesByPage } = await print('en');
  expect(picturesByPage).toEqual([0, 2]);
  expect(text).toMatch(/TRUCK 4 .*Luis Ortega.*120,000 mi.*Service brakes Defect Parking brake OK.*Pedal <sinks>/);
  expect(text).toMatch(/Reported by the driver.*Service brakes: Repaired.*Max Mechanic.*Reviewed by the next driver/);
  expect((await print('es')).text).toMatch(/Frenos de servicio: Reparado/);
});

test("a phone gets its truck's last report once, and reads no history for it", async () => {
  await using fleet = await startFleet();
  const { company, admin, luis, ana } = fleet;
  const dayOf = (version) => luis.get('/api/phones/day', version && { 'If-None-Match': `"${version}"` });
  expect((await dayOf()).body).not.toHaveProperty('inspections');
  await fleet.report('4', [minor('mirrors', 'Cracked')]);
  await fleet.report('4', [minor('mirrors', 'Still cracked')]);
  const { inspections, version } = (await dayOf()).body;
  expect(inspections.trucks).toMatchObject([{ defects: [{ note: 'Still cracked' }], last: { id: 2 } }]);

  await ana.ok.post('/api/inspections', reportBody('7', [minor('tarp')]));
  expect((await dayOf(version)).status).toBe(304);
  await bookJob(admin, { assignedDriverId: luis.id });
  const { body } = await dayOf(version);
  expect([body.inspections, body.keptParts]).toEqual([undefined, expect.arrayContaining(['inspections'])]);

  const steps = await planSteps(company, async () => [await dayOf(), await fleet.conditions()]);
  const ours = steps.filter((step) => step.includes('inspection_'));
  // The one scan stops at its first row: it asks whether there is any report.
  expect(ours.filter((step) => step.startsWith('SCAN'))).toHaveLength(1);
  expect(ours.filter((step) => step.includes('inspection_standings_truck'))).toHaveLength(1);
});

test('a truck that is given a number takes the open defects reported under it, also from a deleted truck', async () => {
  await using fleet = await startFleet();
  const { admin, four, report, conditions, odometerOf } = fleet;
  await report('09', [unsafe('hoist')], { odometer: 500 });
  await report('4', [unsafe('cable')]);
  await report('12', [unsafe('tarp')]);
  await admin.ok.delete(`/api/trucks/${four.id}`);

  const nine = await admin.ok.post('/api/trucks', { number: '9' });
  const again = await admin.ok.post('/api/trucks', { number: '4' });
  expect((await conditions()).map(({ truckId }) => truckId)).toEqual([again.id, nine.id, null]);
  expect(await odometerOf(nine)).toBe(500);

  const mistyped = await admin.ok.post('/api/trucks', { number: '21' });
  await admin.ok.patch(`/api/trucks/${mistyped.id}`, { number: '12' });
  expect((await conditions()).map(({ truckId }) => truckId)).toEqual([again.id, nine.id, mistyped.id]);
});
