import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { checkIds } from '#shared/schemas/upkeep/monitoring.ts';
import { addDays } from '#shared/values/dates.ts';
import { makeRound } from '#server/features/upkeep/monitoring/watch.ts';
import { startTestCompany } from '#tests/support/company.ts';
import { breakBackups, issueOf, leaveTemporaryFile, letTimePass } from '#tests/support/monitoring.ts';
import { connectPrinter, startPrinter } from '#tests/support/printer.ts';
import { bookJob } from '#tests/support/records.ts';

const bookOverdueJob = (company) => bookJob(company.admin, { scheduledDate: addDays(company.today(), -3) });
const resolve = (company, issue) => company.admin.post(`/api/monitoring/resolve/${issue.id}`);

test('health follows the worst issue, and a critical one cannot be waved away', async () => {
  await using company = await startTestCompany();
  const status = () => company.admin.ok.get('/api/monitoring/status');
  expect(await status()).toMatchObject({ criticalIssues: 0 });
  await bookOverdueJob(company);
  expect(await status()).toMatchObject({ health: 'warning' });

  await breakBackups(company);
  expect(await status()).toMatchObject({ health: 'critical', criticalIssues: 1 });
  const [worst] = await company.admin.ok.get('/api/monitoring/issues');
  expect(worst.check).toBe('localBackup');
  expect((await resolve(company, worst)).status).toBe(409);
  expect(await issueOf(company, 'localBackup')).toEqual(worst);
});

test('resolving checks again: a cause that is gone clears, and one that remains is set aside until it worsens', async () => {
  await using company = await startTestCompany();
  const path = await leaveTemporaryFile(company);
  const leftover = await issueOf(company, 'temporaryFiles');
  await rm(path);
  expect((await resolve(company, leftover)).body.outcome).toBe('cleared');
  expect((await resolve(company, leftover)).status).toBe(404);

  await bookOverdueJob(company);
  const overdue = await issueOf(company, 'overdueJobs');
  expect((await resolve(company, overdue)).body.outcome).toBe('set-aside');
  await company.restart();
  expect(await issueOf(company, 'overdueJobs')).toBeUndefined();
  const { checks } = await company.admin.ok.get('/api/diagnostics/health');
  expect(checks).toContainEqual(expect.objectContaining({ check: 'overdueJobs', result: 'set-aside' }));

  await bookOverdueJob(company);
  expect(await issueOf(company, 'overdueJobs')).toMatchObject({ id: overdue.id, detectedAt: overdue.detectedAt });

  await resolve(company, overdue);
  await letTimePass(company, 7 * 24 + 1);
  expect(await issueOf(company, 'overdueJobs')).toMatchObject({ id: overdue.id });
});

test('the report has every check with its figures filled in, in either language, and names no customer', async () => {
  await using company = await startTestCompany();
  await bookOverdueJob(company);
  const { checks } = await company.admin.ok.get('/api/diagnostics/health');
  expect(checks.map(({ check }) => check).toSorted()).toEqual(checkIds.toSorted());
  expect(checks.find(({ check }) => check === 'database')).toMatchObject({ result: 'idle', measuredAt: null });

  const { report } = (await company.admin.get('/api/diagnostics/full')).body;
  expect(report).toContain('[OK] Database integrity. Faults found on reading every page: 0.');
  expect(report).toContain('[Problem] Overdue jobs. Jobs still scheduled for a day that has passed: 1.');
  const spanish = (await company.admin.get('/api/monitoring/report', { 'Accept-Language': 'es' })).body.report;
  expect(spanish).toContain('Hay trabajos atrasados');
  expect(report + spanish).not.toMatch(/\{\{|monitoring\.|Sample Roofing|Oak St/);
});

test('a diagnosis runs the checks that fit, cites them, and says so when they find nothing', async () => {
  await using company = await startTestCompany();
  await using printer = await startPrinter();
  const analyze = (category, ...symptoms) =>
    company.admin.post('/api/diagnostics/analyze', { category, symptoms, context: { userReported: true } });
  await bookOverdueJob(company);

  expect((await analyze('authentication', 'Nobody can get in')).body).toMatchObject({
    diagnosis: 'The checks that were run found nothing wrong.',
    confidence: 0,
    source: 'rules',
    aiAnalysis: '[OK] Sign-ins. Failed sign-ins in the last hour: 0.',
    checks: [{ check: 'signIns' }],
  });

  await connectPrinter(company, printer);
  printer.state = 'cover-open';
  await company.admin.post('/api/receipts/test-print');
  expect((await analyze('general', 'La IMPRESORA no sirve', '', 'Olvidé mi contraseña')).body).toMatchObject({
    diagnosis: 'The receipt printer is not printing. Calls that failed in a row: 1.',
    confidence: 0.5,
    priority: 'medium',
    recommendedActions: [expect.stringContaining('paper')],
    checks: [{ check: 'signIns' }, { check: 'printer' }],
  });

  const vague = (await analyze('general', 'Something is off')).body;
  expect(vague.checks).toHaveLength(checkIds.length);
  expect(vague.diagnosis).toContain('Jobs are overdue');

  expect((await analyze('general', ' \n ')).body.fields).toEqual({ symptoms: 'Describe at least one symptom.' });
  expect((await analyze('plumbing', 'A leak')).body.fields).toHaveProperty('category');
  expect((await company.admin.post('/api/monitoring/autonomous/communicate', { issue: ' ' })).status).toBe(400);
});

test('autonomous mode repairs only while it is on, logs each try, and does not hammer at a failure', async () => {
  await using company = await startTestCompany();
  const { admin } = company;
  const status = () => admin.ok.get('/api/monitoring/autonomous/status');
  const round = () => makeRound(company.server.services);
  const leftover = await leaveTemporaryFile(company);
  await round();
  expect((await admin.ok.post('/api/monitoring/autonomous/enhanced-check')).actions).toEqual([]);
  expect(await status()).toEqual({ active: false, totalActions: 0, successRate: 0, recentActions: [] });
  expect(existsSync(leftover)).toBe(true);

  await admin.ok.post('/api/monitoring/autonomous/activate');
  await breakBackups(company);
  await round();
  await round();
  expect(existsSync(leftover)).toBe(false);
  await company.restart();
  expect(await status()).toMatchObject({
    active: true,
    totalActions: 2,
    successRate: 0.5,
    recentActions: [
      { repair: 'temporaryFiles', succeeded: true },
      { repair: 'backup', succeeded: false },
    ],
  });

  await admin.ok.post('/api/monitoring/autonomous/deactivate');
  await letTimePass(company, 2);
  await round();
  expect(await status()).toMatchObject({ active: false, totalActions: 2 });
});
