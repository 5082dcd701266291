import { expect, expectAccessible, test } from '#tests/support/browser.ts';
import { PASSWORD } from '#tests/support/company.ts';
import { connectPlaces, GOOGLE_KEY, startGooglePlaces, startPhoton } from '#tests/support/places.ts';
import { bookJob } from '#tests/support/records.ts';

async function newLocation(openAs) {
  const page = await openAs('dispatcher', { path: '/locations' });
  await page.getByRole('button', { name: 'Add Location' }).first().click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Location Name').fill('Sample Landfill');
  return {
    page,
    dialog,
    address: dialog.getByLabel(/^Address/),
    options: dialog.getByRole('listbox').getByRole('option'),
  };
}

test('an address is chosen by keyboard, with our own sites first and the typed number kept', async ({
  company,
  openAs,
}) => {
  await using photon = await startPhoton();
  await connectPlaces(company, 'photon', photon);
  await bookJob(company.admin, { serviceAddress: '414 Quarry Ct' });
  const { page, dialog, address, options } = await newLocation(openAs);

  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await address.pressSequentially('41');
  await page.clock.runFor(1000);
  await address.pressSequentially('4 qu');
  await page.clock.runFor(250);
  await address.pressSequentially('ar');
  await page.clock.resume();
  await expect(options).toHaveText([/414 Quarry Ct.*Sample Roofing.*Site/, /414 Quarry Road/, /414 Quarry Lane/]);
  expect(photon.requests.map(({ query }) => query.q)).toEqual(['414 quar']);
  await expect(dialog.getByText('© OpenStreetMap contributors')).toBeVisible();
  await expectAccessible(page);

  await address.press('Escape');
  await expect(options).toHaveCount(0);
  await address.press('ArrowDown');
  await expect(options).toHaveCount(3);
  for (const key of ['ArrowDown', 'ArrowDown', 'Enter']) await address.press(key);
  await expect(address).toHaveValue('414 Quarry Road, Sampleton, Texas 78700');
  await expect(dialog.getByText('Address verified')).toBeVisible();

  await address.press('Backspace');
  await expect(dialog.getByText('Address verified')).toBeHidden();
});

test('a slow answer never replaces newer typing, and an unverified address is saved', async ({ company, openAs }) => {
  await using google = await startGooglePlaces();
  await connectPlaces(company, 'google', google);
  await bookJob(company.admin, { serviceAddress: '410 Quarry Ct' });
  const { page, dialog, address, options } = await newLocation(openAs);

  const answerSearch = google.hang('/v1/places:autocomplete');
  await address.fill('410 quar');
  await expect(options).toHaveText([/410 Quarry Ct/]);
  await expect(dialog.getByText('Verifying address...')).toBeVisible();
  answerSearch();
  await expect(dialog.getByText('Google Maps')).toBeVisible();

  const answerDetails = google.hang('/v1/places/ChIJhouse');
  await options.filter({ hasText: '410 Quarry Rd' }).click();
  await expect(address).toHaveValue('410 Quarry Rd, Sampleton, TX, USA');
  google.fail({ path: '/v1/places:autocomplete', status: 500 });
  await address.fill('Behind the old mill');
  const lateAnswer = page.waitForResponse('**/api/places/details');
  answerDetails();
  await lateAnswer;
  await expect(dialog.getByText('Unable to verify address')).toBeVisible();

  await address.press('Enter');
  await expect(dialog).toBeHidden();
  expect(await company.admin.ok.get('/api/dump-sites')).toMatchObject([{ address: 'Behind the old mill' }]);
});

test('an admin switches Google on and tests the key', async ({ openAs }) => {
  await using google = await startGooglePlaces();
  const page = await openAs('admin', { path: '/settings/places' });
  await page.getByLabel('Provider').selectOption('google');
  await page.getByLabel('Base URL').fill(google.url);
  await page.getByLabel('API key').fill(GOOGLE_KEY);
  await page.getByRole('button', { name: 'Test connection' }).click();
  await expect(page.getByText('The connection works.')).toBeVisible();
  await expectAccessible(page);
});

test.describe('first run', () => {
  test.use({ companyOptions: { setUp: false } });

  test('set-up offers Photon, which stays off until it is accepted', async ({ company, openPage }) => {
    const page = await openPage();
    await page.goto(company.server.setupUrl());
    await page.getByLabel('Company Name').fill('Sample Hauling');
    await page.getByLabel('Your Name').fill('Ada Admin');
    await page.getByLabel('Phone Number').fill('5555550100');
    await page.getByLabel('Password').fill(PASSWORD);
    await page.getByRole('button', { name: 'Create Account' }).click();

    const provider = async () => (await (await page.request.get('/api/settings')).json()).places.provider;
    const offer = page.getByRole('switch', { name: 'Suggest addresses while typing' });
    await expect(offer).toBeVisible();
    expect(await provider()).toBe('off');
    await offer.click();
    await expect.poll(provider).toBe('photon');
  });
});
