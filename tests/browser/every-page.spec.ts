// Finds the pages through the menus, so a page added later is covered too.
import { en } from '#shared/locales/en/index.ts';
import { es } from '#shared/locales/es/index.ts';
import { expect, expectAccessible, test } from '../support/browser.ts';
import { addCustomer, addPhoto, bookJob } from '../support/records.ts';
import { seedInto } from '../support/seeded.ts';

const MARKUP = `Aa <img src=x id=injected> "{{name}}" $t(common.save) =1+1`;

/** A busy company, with markup typed into the text fields of its newest records. */
async function fillCompany(company) {
  const { admin } = company;
  const driver = await company.signIn('driver', MARKUP);
  await seedInto(company, 400);
  await admin.ok.post('/api/dump-sites', { name: MARKUP, address: MARKUP, notes: MARKUP });
  const customer = await addCustomer(admin, { name: MARKUP, billingAddress: MARKUP });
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
  return { job, customer };
}

async function findPages(openAs) {
  const page = await openAs('admin', { path: '/settings' });
  await expect(page.getByRole('link', { name: 'Backups' })).toBeVisible();
  const paths = await page.locator('a[href^="/"]').evaluateAll((links) => links.map((link) => link.pathname));
  await page.close();
  return new Set<string>(paths.filter((path) => path !== '/settings' && !path.startsWith('/api/')));
}

const textsOf = (tree) => Object.values(tree).flatMap((value) => (typeof value === 'string' ? value : textsOf(value)));
const spanishTexts = new Set(textsOf(es));
const onlyEnglish = new Set(textsOf(en).filter((text) => text.includes(' ') && !spanishTexts.has(text)));
const RAW_KEY = new RegExp(`^(${Object.keys(en).join('|')})\\.[\\w.-]+$|\\bNaN\\b|\\bundefined\\b`);

for (const { name, ...screen } of [
  { name: 'at a desk, in English', language: 'en' },
  { name: 'on a phone, in Spanish', language: 'es', phone: true },
]) {
  test(`every page is whole, accessible and shows typed markup as text ${name}`, async ({ company, openAs }) => {
    test.slow();
    const { job, customer } = await fillCompany(company);
    const paths = [...(await findPages(openAs)), `/customers?customer=${customer.id}`, `/history?job=${job.id}`];
    expect(paths.length).toBeGreaterThan(20);
    const page = await openAs('admin', screen);

    for (const path of paths) {
      await test.step(path, async () => {
        const waiting = new Set();
        const track = (request) => !request.url().endsWith('/api/events') && waiting.add(request);
        const untrack = (request) => waiting.delete(request);
        page.removeAllListeners('request');
        page.on('request', track).on('requestfinished', untrack).on('requestfailed', untrack);
        await page.goto(path);
        await expect(page.locator('h1')).toBeVisible();
        await expect.poll(() => waiting.size).toBe(0);
        await expect(page.locator('.mantine-Loader-root:visible')).toHaveCount(0);

        const lines = (await page.locator('body').innerText()).split(/[\n\t]/).map((line) => line.trim());
        expect
          .soft(
            lines.filter((line) => RAW_KEY.test(line)),
            `${path}: keys or broken values`,
          )
          .toEqual([]);
        if (screen.language === 'es')
          expect
            .soft(
              lines.filter((line) => onlyEnglish.has(line)),
              `${path}: English`,
            )
            .toEqual([]);
        expect.soft(await page.locator('#injected').count(), `${path}: markup`).toBe(0);
        const overflowPx =
          (await page.evaluate(() => document.documentElement.scrollWidth)) - page.viewportSize().width;
        expect.soft(overflowPx, `${path}: wider than the screen`).toBeLessThanOrEqual(0);
        await expectAccessible(page);
      });
    }
    await expect(page.getByRole('dialog')).toContainText(MARKUP);
  });
}
