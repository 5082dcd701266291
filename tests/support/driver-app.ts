// A driver's taps, for browser tests.
import { expect } from '@playwright/test';
import { photoPhases } from '#shared/rules/work/photo-steps.ts';
import { PASSWORD } from './company.ts';
import { bookJob, photoFile } from './records.ts';

export const button = (scope, name) => scope.getByRole('button', { name, exact: true });
export const cardOf = (page, job) => page.getByRole('article', { name: `Job #${job.id}`, exact: true });
export const syncBar = (page) => page.getByRole('button', { name: /Last sync/ });

/** A driver's phone, open on today's jobs. */
export async function startDay({ company, openAs }, bookings = [{}], pageOptions = {}) {
  const driver = await company.signIn('driver');
  const jobs = [];
  for (const booking of bookings) {
    jobs.push(
      await bookJob(company.admin, { assignedDriverId: driver.id, scheduledDate: company.today(), ...booking }),
    );
  }
  const page = await openAs('driver', { phone: true, path: '/mobile', ...pageOptions });
  await expect(page.getByRole('article')).toHaveCount(jobs.length);
  return { driver, jobs, page, show: (job) => company.admin.ok.get(`/api/jobs/${job.id}`) };
}

export async function signInOnPhone(page, driver) {
  await page.getByLabel('Phone Number').fill(driver.username);
  await page.getByLabel('Password').fill(PASSWORD);
  await button(page, 'Sign In').click();
  await expect(syncBar(page)).toBeVisible();
}

export async function chooseFile(page, { name, bytes }) {
  const camera = page.getByLabel('Take Photos');
  await expect(camera).toBeEnabled();
  await camera.setInputFiles({ name, mimeType: 'image/jpeg', buffer: Buffer.from(bytes) });
}

let photosTaken = 0;

const anotherPhoto = () => photoFile((photosTaken += 1));

/** On a screen that stays where it is. */
export async function takePhoto(page, file = anotherPhoto()) {
  const thumbnails = page.getByRole('dialog').getByRole('listitem');
  const count = await thumbnails.count();
  await chooseFile(page, file);
  await expect(thumbnails).toHaveCount(count + 1);
}

/** A job's steps in order, each with the button that would leave it. */
export function stepButtons(type) {
  const afterJobSite = type === 'drop-off' || type === 'relocate' ? 'Next Step' : 'Go to Dump Site';
  const phaseEnds = ['Go to Job Site', afterJobSite, 'Finish Job'].slice(-photoPhases[type].length);
  return photoPhases[type].flatMap((steps, phase) =>
    steps.map((_step, index) => (index === steps.length - 1 ? phaseEnds[phase] : 'Next Step')),
  );
}

export const stepHeading = (page) => page.getByRole('dialog').getByRole('heading', { level: 2 });

/** Each photo moves on by itself, so the buttons only tell the steps apart. */
export async function photographSteps(page, buttons) {
  for (const name of buttons) {
    await expect(button(page, name)).toBeDisabled();
    const step = await stepHeading(page).innerText();
    await chooseFile(page, anotherPhoto());
    await expect(stepHeading(page)).not.toHaveText(step);
  }
}

export async function startAndOpen(page, job) {
  await button(cardOf(page, job), 'Tap to Start').click();
  await expect(page.getByRole('dialog')).toBeVisible();
}

/** Starts a job, and goes back to the list. */
export async function startAndClose(page, job) {
  await startAndOpen(page, job);
  await button(page.getByRole('dialog'), 'Close').click();
}

export const undoButton = (page) => button(page.getByRole('status'), 'Undo');

/** A finished job waits some seconds behind its Undo, unless the driver puts the phone away. */
export async function putPhoneAway(page) {
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.evaluate(() => dispatchEvent(new Event('pagehide')));
}

export async function submitFinalForm(page, tons = '') {
  if (tons) await page.getByLabel('Weight (tons)').fill(tons);
  await button(page.getByRole('dialog'), 'Complete Job').click();
  await putPhoneAway(page);
}

export async function doJob(page, job, tons = '') {
  await startAndOpen(page, job);
  await photographSteps(page, stepButtons(job.type));
  await submitFinalForm(page, tons);
}

export async function syncNow(page) {
  await page.evaluate(() => dispatchEvent(new Event('online')));
}
