// Each page that a feature declares gets its own tests here, without being listed.
import { en } from '#shared/locales/en/index.ts';
import { es } from '#shared/locales/es/index.ts';
import { photoStepsOf } from '#shared/rules/work/photo-steps.ts';
import { expect, expectAccessible, pageOpener, test } from '../support/browser.ts';
import { startTestCompany } from '../support/company.ts';
import { button } from '../support/driver-app.ts';
import { officePaths } from '../support/office-pages.ts';
import { expectWhole } from '../support/page-checks.ts';
import { addCustomer, addPhoto, bookJob } from '../support/records.ts';
import { seedInto } from '../support/seeded.ts';

const MARKUP = `Aa <img src=x id=injected> "{{name}}" $t(common.save) =1+1`;

/** A busy company, with markup typed into the text fields of its newest records. */
async function fillCompany(company) {
  const { admin } = company;
  const driver = await company.signIn('driver', MARKUP);
  await seedInto(company, 400);
  await admin.ok.post('/api/dump-sites', { name: MARKUP, address: MARKUP, notes: MARKUP });
  const customer = await addCustomer(admin, { name: MARKUP, billingAddress: MARKUP, alert: MARKUP, notes: MARKUP });
  await admin.ok.post(`/api/customers/${customer.id}/contacts`, { name: MARKUP, role: MARKUP, phone: MARKUP });
  const typed = {
    serviceAddress: MARKUP,
    notes: MARKUP,
    driverNotes: MARKUP,
    officeNotes: MARKUP,
    scaleTicketNumber: MARKUP,
  };
  const booking = {
    ...typed,
    customerId: customer.id,
    assignedDriverId: driver.id,
    scheduledDate: company.today(),
    jobPrice: 450,
  };
  const job = await bookJob(admin, { ...booking, type: 'exchange', status: 'completed', weight: 2 });
  await addPhoto(driver, job, { step: MARKUP });
  await admin.ok.post(`/api/reconciliation/${job.id}`, {
    billingMethod: 'invoice',
    invoiceNumber: '<b>1</b>',
    notes: MARKUP,
  });
  const lines = [{ description: MARKUP, amount: 100, siteId: job.siteId }];
  const invoice = await admin.ok.post('/api/invoices', { customerId: customer.id, lines, poNumber: MARKUP });
  const credit = await admin.ok.post('/api/credits', {
    customerId: customer.id,
    kind: 'credit',
    amount: 5,
    reason: MARKUP,
  });
  return { JOB: job.id, CUSTOMER: customer.id, INVOICE: invoice.id, CREDIT: credit.id };
}

const dialogs = [
  '/customers?book=1',
  '/customers?new=1',
  '/customers?jobsOf=CUSTOMER',
  '/invoices?invoice=INVOICE',
  '/invoices?credit=CREDIT',
  '/invoices?newInvoice=CUSTOMER',
  '/invoices?newCredit=CUSTOMER',
];
const JOB_DIALOG = '/history?job=JOB';

test('the menus lead to no page that is left out below', async ({ openAs }) => {
  const page = await openAs('admin', { path: '/settings' });
  await expect(page.getByRole('link', { name: 'Backups' })).toBeVisible();
  const links = await page.locator('a[href^="/"]').evaluateAll((all) => all.map((link) => link.pathname));
  const paths = new Set<string>(links.filter((path) => path !== '/settings' && !path.startsWith('/api/')));

  expect(paths.size).toBeGreaterThan(22);
  expect(officePaths).toEqual(expect.arrayContaining([...paths]));
});

const desk = { width: 1366, height: 768 };
const phone = { width: 390, height: 844 };

/** Gives a function that waits until the page has loaded all that it asked for. */
function watchLoading(page) {
  const waiting = new Set();
  const untrack = (request) => waiting.delete(request);
  page.on('request', (request) => {
    if (request.isNavigationRequest()) waiting.clear();
    if (!/\/api(\/phones)?\/events$/.test(request.url())) waiting.add(request);
  });
  page.on('requestfinished', untrack).on('requestfailed', untrack);

  return async () => {
    await expect(page.locator('h1')).toBeVisible();
    await expect.poll(() => waiting.size).toBe(0);
    await expect(page.locator('.mantine-Loader-root:visible')).toHaveCount(0);
  };
}

// A page is loaded once for each language and then resized. Axe is slow, so it sees each width in one language.
for (const { language, first, second } of [
  { language: 'en', first: desk, second: phone },
  { language: 'es', first: phone, second: desk },
]) {
  const screen = { language, phone: first === phone };

  test.describe(`the office is whole, accessible and shows markup as text, in ${language}`, () => {
    // These tests only look, so they share a company and a tab.
    let company, records, opener, page, loaded;
    test.beforeAll(async ({ browser }) => {
      company = await startTestCompany();
      records = await fillCompany(company);
      opener = pageOpener(browser, company);
      page = await opener.openAs('admin', screen);
      loaded = watchLoading(page);
    });
    test.afterEach(() => opener.expectNoErrors());
    test.afterAll(() => opener.close().finally(company.close));

    for (const path of [...officePaths, '/customers/CUSTOMER', ...dialogs, JOB_DIALOG]) {
      test(path, async () => {
        await page.setViewportSize(first);
        await page.goto(path.replace(/[A-Z]{3,}/, (name) => records[name]));
        // A dialog is loaded apart from its page, and gets its name just after it opens.
        if ([...dialogs, JOB_DIALOG].includes(path)) await expect(page.getByRole('dialog')).toHaveAccessibleName(/\S/);
        await loaded();
        await expectWhole(page, path, language);
        await expectAccessible(page);

        await page.setViewportSize(second);
        await expect(page.locator('header time')).toHaveCount(second === desk ? 1 : 0);
        await loaded();
        await expectWhole(page, path, language);
        if (path === JOB_DIALOG) await expect(page.getByRole('dialog')).toContainText(MARKUP);
      });
    }
  });

  test(`so is every screen of the driver's app, worked by keyboard, in ${language}`, async ({ company, openAs }) => {
    const { driver: texts, common } = { en, es }[language];
    const driver = await company.signIn('driver', MARKUP);
    const customer = await addCustomer(company.admin, { name: MARKUP });
    const booking = {
      customerId: customer.id,
      assignedDriverId: driver.id,
      scheduledDate: company.today(),
      serviceAddress: MARKUP,
      driverNotes: MARKUP,
      jobPrice: 450,
    };
    const job = await bookJob(company.admin, booking);
    await bookJob(company.admin, { ...booking, status: 'completed' });
    for (const step of photoStepsOf(job.type)) await addPhoto(driver, job, { step });
    const page = await openAs('driver', { ...screen, name: MARKUP, path: '/mobile' });

    async function check(name) {
      await page.setViewportSize(second);
      await expectWhole(page, name, language);
      await page.setViewportSize(first);
      await expectWhole(page, name, language);
      await expectAccessible(page);
    }
    async function open(name) {
      await page.getByRole('button', { name }).press('Enter');
      await expect(page.getByRole('dialog')).toBeVisible();
      await check(name);
    }
    async function close() {
      await page.keyboard.press('Escape');
      await expect(page.getByRole('dialog')).toBeHidden();
    }

    await expect(page.getByRole('article')).toContainText(MARKUP);
    await check('the day');
    await button(page, texts.stop.start).press('Enter');
    await open(texts.stop.complete);
    for (const name of Object.values(texts.work.endPhase)) await open(name);
    await close();
    for (const name of [texts.stop.photos, common.dryRun]) {
      await open(new RegExp(`^${name}$`));
      await close();
    }

    await page.getByRole('tab').last().press('Enter');
    await check('finished jobs');
    await open(texts.ticket.add);
    await close();
    await open(texts.sync.allSent);
    await open(texts.check.title);
    await close();

    await button(page, texts.signOut.button).press('Enter');
    await expect(page.getByText(texts.signIn.title)).toBeVisible();
    await check('sign-in');
    await page.goto('/mobile#connect');
    await expect(page.getByRole('dialog')).toBeVisible();
    await check('connect');
  });
}
