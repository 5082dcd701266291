import { expect, expectAccessible, savedBy, test } from '#tests/support/browser.ts';
import { customerList, importFile, jobList, rowsOf, workbook } from '#tests/support/imports.ts';

const csvFile = (name, text) => ({ name, mimeType: 'text/csv', buffer: Buffer.from(text) });

test('a new company follows the checklist and imports its customers, correcting a column', async ({ openAs }) => {
  const page = await openAs('admin', { path: '/' });
  await page.getByRole('link', { name: 'Import or add customers' }).click();
  const wizard = page.getByRole('dialog', { name: 'Import customers' });
  await wizard.getByLabel('File to import').setInputFiles(csvFile('scan.csv', '%PDF-1.7'));
  await expect(wizard.getByRole('alert')).toContainText('PDF');

  await wizard
    .getByLabel('File to import')
    .setInputFiles(csvFile('customers.csv', customerList.replace('Phone', 'Ring')));
  await expect(wizard.getByLabel('Import Name as')).toHaveValue('name');
  await wizard.getByLabel('Import Ring as').selectOption('Phone');
  await expectAccessible(page);
  await wizard.getByRole('button', { name: 'Next' }).click();
  await expect(wizard.getByRole('row', { name: 'Quay Builders' })).toContainText('(617) 555-0117');
  await wizard.getByRole('button', { name: 'Import', exact: true }).click();
  await wizard.getByRole('link', { name: 'Next, import jobs' }).click();
  await expect(page.getByRole('dialog', { name: 'Import jobs' })).toBeVisible();

  await page.goto('/customers?search=quay');
  const saved = (await savedBy(page.getByRole('button', { name: 'Export' }))).bytes;
  expect(rowsOf(saved)).toMatchObject([{ Name: 'Quay Builders', Phone: '(617) 555-0117' }]);

  await page.goto('/');
  const checklist = page.getByRole('region', { name: 'Getting started' });
  await expect(checklist).toContainText('1 of 7 done');
  await checklist.getByRole('button', { name: 'Hide' }).click();
  await expect(checklist).toBeHidden();
});

test('jobs are imported, their problem rows saved and their boxes checked, and all is undone', async ({
  company,
  openAs,
}) => {
  const page = await openAs('admin', { path: '/settings/import' });
  await page.getByRole('button', { name: 'Import jobs' }).click();
  const wizard = page.getByRole('dialog', { name: 'Import jobs' });
  await wizard.getByLabel('File to import').setInputFiles(csvFile('jobs.csv', jobList));
  await wizard.getByLabel('Payment method if a row has none').selectOption('check');
  await wizard.getByRole('button', { name: 'Next' }).click();
  await expect(wizard.getByRole('group', { name: 'New jobs' })).toContainText('5');
  await expect(wizard.getByRole('alert')).toContainText('Row 7: Service “Sweep”');
  await expectAccessible(page);
  await wizard.getByRole('button', { name: 'Import', exact: true }).click();

  await wizard.getByRole('checkbox', { name: 'Select the box at 3 Quay St' }).check();
  await wizard.getByRole('button', { name: 'Mark as returned' }).click();
  await expect(wizard).toContainText('leaves no box');
  const problems = (await savedBy(wizard.getByRole('button', { name: 'Download the problem rows' }))).bytes;
  expect(rowsOf(problems)).toMatchObject([{ Service: 'Sweep' }]);
  await wizard.getByRole('button', { name: 'Done', exact: true }).click();

  expect(await company.admin.ok.get('/api/jobs?status=scheduled')).toMatchObject([{ paymentMethod: 'check' }]);

  await page.getByRole('row', { name: '5 jobs added' }).getByRole('button', { name: 'Undo' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Undo' }).click();
  await expect(page.getByRole('row', { name: 'jobs.csv' })).toContainText('Undone');
  expect(await company.admin.ok.get('/api/jobs')).toEqual([]);
  expect((await savedBy(page.getByRole('link', { name: 'Export everything' }))).bytes.includes('jobs.csv')).toBe(true);
});

test('every tab is imported by one double click, and all warnings and the refused row can be read', async ({
  company,
  openAs,
}) => {
  const headings = ['Date', 'Customer', 'Service', 'Address'];
  const january = Array.from({ length: 15 }, (_, index) => [
    '1/2/2020',
    `Builder ${index + 1}`,
    'Delivery',
    '1 Elm Ct',
  ]);
  const february = [
    ['2/2/2020', 'Quay', 'Delivery'],
    ['2/3/2020', 'Quay', 'Delivery', '3 Quay St'],
  ];
  const page = await openAs('admin', { path: '/jobs?import=jobs' });
  const wizard = page.getByRole('dialog', { name: 'Import jobs' });
  await wizard
    .getByLabel('File to import')
    .setInputFiles(csvFile('year.xlsx', workbook({ Jan: [headings, ...january], Feb: [headings, ...february] })));
  await expect(wizard.getByLabel('Import all 2 sheets')).toBeChecked();
  await wizard.getByRole('button', { name: 'Next' }).click();
  await wizard.getByRole('button', { name: 'Show more' }).click();
  await expect(wizard.getByRole('note')).toContainText('Row 3 of Feb: Quay is new');

  await wizard
    .getByRole('button', { name: 'Import', exact: true })
    .evaluate((button) => [button.click(), button.click()]);
  await expect(wizard).toContainText('Import finished');
  const problems = (await savedBy(wizard.getByRole('button', { name: 'Download the problem rows' }))).bytes;
  expect(rowsOf(problems)).toMatchObject([{ Customer: 'Quay', Address: '' }]);
  expect(await company.admin.ok.get('/api/imports')).toMatchObject([{ created: 16 }]);
});

test('another encoding is chosen in the preview', async ({ company, openAs }) => {
  const page = await openAs('admin', { path: '/customers?import=customers' });
  const wizard = page.getByRole('dialog', { name: 'Import customers' });
  await wizard
    .getByLabel('File to import')
    .setInputFiles(csvFile('list.csv', Buffer.from('Name\r\nMuñoz Tile', 'latin1')));
  await wizard.getByRole('button', { name: 'Next' }).click();
  await expect(wizard.getByRole('table', { name: 'Rows' })).toContainText('Muñoz Tile');
  await wizard.getByLabel('Encoding').selectOption('Mac (Roman)');
  await expect(wizard.getByRole('table', { name: 'Rows' })).toContainText('MuÒoz Tile');
  await wizard.getByRole('button', { name: 'Import', exact: true }).click();
  await expect(wizard).toContainText('Import finished');
  expect(await company.admin.ok.get('/api/customers')).toMatchObject([{ name: 'MuÒoz Tile' }]);
});

test('a likely duplicate is merged, and so are two that only the admin knows to be one', async ({
  company,
  openAs,
}) => {
  await importFile(company.admin, 'customers', `${customerList}Quay Builders Inc,,,`);
  const page = await openAs('admin', { path: '/customers' });
  await page.getByRole('button', { name: 'Duplicates' }).click();
  await page.getByRole('button', { name: 'Merge', exact: true }).click();
  const dialog = page.getByRole('dialog', { name: 'Merge customers' });
  await dialog.getByRole('button', { name: 'Keep the other one' }).click();
  await dialog.getByRole('button', { name: 'Merge customers' }).click();
  await expect(page.getByText('No likely duplicates')).toBeVisible();

  await page.getByRole('button', { name: 'Merge any two customers' }).click();
  for (const [label, name] of [
    ['Customer to keep', 'Muñoz'],
    ['Duplicate to remove', 'Curbside'],
  ]) {
    await dialog.getByRole('combobox', { name: label }).fill(name);
    await page.getByRole('option', { name }).click();
  }
  await dialog.getByRole('button', { name: 'Merge customers' }).click();
  await expect(dialog).toBeHidden();
  expect(await company.admin.ok.get('/api/customers')).toMatchObject([
    { name: 'Muñoz Tile, LLC' },
    { name: 'Quay Builders Inc', phone: '(617) 555-0117' },
  ]);
});
