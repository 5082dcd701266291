import { startBooks } from '#tests/support/books.ts';
import { test as base, expect, expectAccessible, savedBy } from '#tests/support/browser.ts';
import { startLandfill } from '#tests/support/landfill.ts';
import { readPdf } from '#tests/support/pdf.ts';

const test = base.extend({
  company: async ({}, use) => {
    await using office = await startLandfill(startBooks);
    await use(office);
  },
});

const button = (scope, name) => scope.getByRole('button', { name });
const rowOf = (page, text) => page.getByRole('row').filter({ hasText: text });

const statement = `County Landfill
Ticket,Date,Load,Amount
0004417,3/5/2027,2.13,106.50
0004418,3/6/2027,3,160.00
0004419,3/7/2027,2,118.00
0004420,3/8/2027,2.5,125.00
Total,,9.63,509.50`;

test('a statement is loaded, worked through and undone', async ({ company, openAs }) => {
  await company.haul(5, '4417', 2.13);
  const invoiced = await company.haul(6, '4418', 2);
  await company.haul(7, '4419', 2);
  const unweighed = await company.haul(8, null, null, { dumpSiteId: null });
  await company.approve(invoiced);
  await company.invoiceWaiting();

  const page = await openAs('office');
  await page.clock.setSystemTime(company.clock());
  await page.goto('/dump-records');
  await page.getByRole('link', { name: 'Landfill Statements' }).click();
  await button(page.getByRole('group', { name: 'County Landfill' }), 'Load a Statement').click();
  const dialog = page.getByRole('dialog');
  const file = { name: 'march.csv', mimeType: 'text/csv', buffer: Buffer.from(statement) };
  await dialog.getByLabel("The statement's file").setInputFiles(file);
  await expect(dialog.getByText('4 tickets · $509.50')).toBeVisible();
  await dialog.getByLabel('Load', { exact: true }).selectOption('Net weight');
  await expect(dialog.getByText('4 tickets · 9.63 tons · $509.50')).toBeVisible();
  await expectAccessible(page);
  await button(dialog, 'Match Tickets').click();

  // The page moves on to the next pile by itself.
  await button(page, 'Approve All (1)').click();
  await button(rowOf(page, '0004418'), 'Take Theirs').click();
  await button(dialog, 'Take Theirs').click();
  await expect(page.getByText('The landfill weighed 3.00 tons. It was billed at 2.00 tons.')).toBeVisible();
  await button(page, 'Adjust Bill (+$80.00)').click();
  await dialog.getByLabel('Invoice $80.00 now').check();
  await button(dialog, 'Adjust Bill').click();
  await expect.poll(() => company.balance()).toBe('530.00');

  await button(rowOf(page, '0004419'), 'Dispute').click();
  await dialog.getByLabel('Note').fill('No mattress was in this load');
  await button(dialog, 'Dispute').click();
  await button(rowOf(page, '0004420'), 'Link to Job').click();
  await dialog.getByRole('radio', { name: `#${unweighed.id}` }).check();
  await button(dialog, 'Link to Job').click();
  await button(page, 'Approve All (1)').click();
  await expect(page.getByText('to decide')).toHaveCount(0);
  await expectAccessible(page);
  const { text } = await readPdf((await savedBy(button(page, 'Print Disputes (1)'))).bytes);
  expect(text).toContain('No mattress was in this load');

  await page.goto('/dump-records');
  await expect(rowOf(page, '$160.00')).toContainText('From the statement');
  await page.goBack();
  await button(page, 'Undo Statement').click();
  await button(dialog, 'Undo Statement').click();
  await expect(dialog).toContainText(`Job #${invoiced.id} keeps its weight and dump cost`);
  await expect(page.getByText("Check a landfill's bill against your loads")).toBeVisible();
  expect(await company.job(unweighed)).toMatchObject({ weightLbs: null, scaleTicketNumber: null });
});

test('a statement on paper is ticked off by keyboard', async ({ company, openAs }) => {
  for (const day of [5, 6, 7, 8]) await company.haul(day, `8841${day}`, 2);
  const page = await openAs('office', { path: '/accounting/landfill?month=2027-03' });
  await page.getByRole('group', { name: 'County Landfill' }).getByRole('link', { name: 'Tick Off Paper' }).click();
  await expect(page.getByLabel("Type a ticket's last digits")).toBeFocused();
  const { keyboard } = page;

  // One by its last digits, and one that we lack.
  await keyboard.type('415\n90001\n');
  await keyboard.press('Tab');
  await keyboard.type('3,000');
  await keyboard.press('Tab');
  await keyboard.type('7x\n');
  // Down the list: the second as it is, the third heavier, and the fourth not at all.
  for (const key of ['ArrowDown', 'ArrowDown', 'Enter', 'Tab']) await keyboard.press(key);
  await keyboard.type('2.5\n');
  await expectAccessible(page);

  await button(page, 'Match Tickets').click();
  const cost = page.getByLabel('Cost', { exact: true });
  await expect(cost).toHaveAttribute('aria-invalid', 'true');
  await cost.fill('75');
  await expect(page.getByText('4 tickets, $375.00 in all.')).toBeVisible();
  await button(page, 'Match Tickets').click();
  await expect(page.getByRole('group', { name: 'Piles' }).getByRole('button')).toHaveText([
    /^Matched2/,
    /^Weight Differs1/,
    /^Cost Differs0/,
    /^Only Theirs1/,
    /^Only Ours1/,
  ]);
  await button(page, 'Only Theirs').click();
  await expect(rowOf(page, '90001')).toContainText('1.50 tons (3,000 lbs)');
});

test('rows are pasted, in Spanish on a phone', async ({ company, openAs }) => {
  await company.haul(5, '4417', 2.13);
  const permissions = ['clipboard-read', 'clipboard-write'];
  const page = await openAs('office', {
    path: '/accounting/landfill?month=2027-03',
    phone: true,
    language: 'es',
    permissions,
  });
  await button(page.getByRole('group', { name: 'County Landfill' }), 'Cargar un estado').click();
  await page.evaluate(() => navigator.clipboard.writeText('03/05/2027 0004417 Mixed C&D 2.13 $106.50'));
  await page.getByLabel('O pegue sus filas').press('ControlOrMeta+v');
  await button(page, 'Comparar boletas').click();
  await expect(button(page, 'Aprobar todas (1)')).toBeVisible();
  await expectAccessible(page);
});
