import { expect, savedBy, test } from '../support/browser.ts';
import { PASSWORD } from '../support/company.ts';
import { button, doJob, signInOnPhone } from '../support/driver-app.ts';
import { readPdf } from '../support/pdf.ts';

test.use({ companyOptions: { setUp: false } });

const field = (within, name) => within.getByLabel(new RegExp(`^${name}( \\*)?$`));
const openFromMenu = (page, name) => page.getByRole('navigation').getByRole('link', { name, exact: true }).click();

async function fillAndSend(scope, values, buttonName) {
  for (const [name, value] of Object.entries(values)) await field(scope, name).fill(value);
  await button(scope, buttonName).click();
}

test('from an empty folder: set up, book a pickup, drive it, bill it, print it, restart', async ({
  company,
  openPage,
}) => {
  const office = await openPage();
  const dialog = office.getByRole('dialog');
  const printed = [];
  await office.exposeFunction('recordPrint', (sheet) => printed.push(sheet));
  await office.addInitScript(() => {
    const widthMm = () => Math.round((document.querySelector('.slip').clientWidth / 96) * 25.4);
    window.print = () => Reflect.get(top, 'recordPrint')({ text: document.body.innerText, widthMm: widthMm() });
  });

  await test.step('the owner sets the company up', async () => {
    await office.goto(company.server.setupUrl());
    await office.getByLabel('Time Zone').selectOption('America/Chicago');
    const owner = {
      'Company Name': 'Sample Hauling',
      'Your Name': 'Ada Admin',
      'Phone Number': '5555550100',
      Password: PASSWORD,
    };
    await fillAndSend(office, owner, 'Create Account');
    await office.getByRole('link', { name: 'Go to Dashboard' }).click();
  });

  await test.step('adds a driver, and a customer with a site', async () => {
    await openFromMenu(office, 'User Management');
    await button(office, 'Add User').click();
    await field(dialog, 'Role').selectOption('driver');
    await fillAndSend(
      dialog,
      { 'Full Name': 'Dan Driver', 'Phone Number': '5555550101', Password: PASSWORD },
      'Create User',
    );
    await expect(dialog).toBeHidden();

    await openFromMenu(office, 'Customers');
    await button(office, 'Add Customer').first().click();
    const customer = {
      Name: 'Peña Roofing',
      Phone: '5125550142',
      'Billing Address': '410 Quarry Rd',
      'Service Address': '12 Oak St',
    };
    await fillAndSend(dialog, customer, 'Create Customer');
    await expect(dialog).toBeHidden();
  });

  const row = office.getByRole('row', { name: 'Peña Roofing' });
  await test.step('and books a pickup', async () => {
    await openFromMenu(office, 'Job Management');
    await button(office, 'New Job').first().click();
    await dialog.getByRole('combobox', { name: 'Customer' }).fill('pena');
    await office.getByRole('option', { name: 'Peña Roofing' }).first().click();
    await expect(field(dialog, 'Service Address')).toHaveValue('12 Oak St');
    await field(dialog, 'Job Type').selectOption('pickup');
    await field(dialog, 'Dumpster Size').selectOption('20-yard');
    await field(dialog, 'Driver').selectOption({ label: 'Dan Driver' });
    await field(dialog, 'Payment Method').selectOption('bill-account');
    await fillAndSend(dialog, { 'Job Price': '450' }, 'Create Job');
    await expect(row.getByLabel('Status of job #1')).toHaveValue('scheduled');
  });

  await test.step('the driver does it on a phone', async () => {
    const phone = await openPage({ phone: true });
    await phone.goto('/mobile');
    await signInOnPhone(phone, { username: '(555) 555-0101' });
    await doJob(phone, { id: 1, type: 'pickup' }, '2.13');
  });

  async function expectWorkInDetails() {
    await expect(dialog).toContainText('4,260 lbs (2.13 tons)');
    await expect(dialog.locator('img')).toHaveCount(3);
    for (const photo of await dialog.locator('img').all()) {
      await photo.scrollIntoViewIfNeeded();
      await expect(photo).toHaveJSProperty('naturalWidth', 64);
    }
  }

  await test.step('the office sees it complete, with its photos, without reloading', async () => {
    await expect(row.getByLabel('Status of job #1')).toHaveValue('completed');
    await row.getByRole('button', { name: 'View details' }).click();
    await expectWorkInDetails();
    await office.keyboard.press('Escape');
  });

  await test.step('reconciles it', async () => {
    await openFromMenu(office, 'Reconciliation');
    await button(row, 'Reconcile').click();
    await field(dialog, 'Billing Method').selectOption('invoice');
    await fillAndSend(dialog, { 'QuickBooks Invoice Number': '1042' }, 'Mark as Reconciled');
    await expect(office.getByText('All caught up!')).toBeVisible();
  });

  await test.step('prints the 80 mm receipt and saves the A4 PDF', async () => {
    const receiptText = expect.stringMatching(/Sample Hauling.*Customer Copy.*Peña Roofing.*\$450\.00/s);
    await openFromMenu(office, 'History');
    await row.getByRole('button', { name: 'Print receipt' }).click();
    await expect.poll(() => printed).toEqual([{ widthMm: 80, text: receiptText }]);

    const { bytes } = await savedBy(row.getByRole('button', { name: 'PDF' }));
    expect(await readPdf(bytes)).toMatchObject({ size: [595, 842], text: receiptText });

    await office.goto('/?job=1');
    await office.getByRole('button', { name: 'Office Copy' }).click();
    const officeCopy = await savedBy(office.getByRole('menuitem', { name: 'PDF receipt' }));
    expect((await readPdf(officeCopy.bytes)).text).toMatch(/Office Copy.*Peña Roofing(?=.*1042)(?=.*\$450\.00)/s);
  });

  await test.step('after a restart it is all still there', async () => {
    await company.restart();
    await office.goto('/history');
    await expect(row).toContainText('1042');
    await office.goto('/?job=1');
    await expectWorkInDetails();
  });
});
