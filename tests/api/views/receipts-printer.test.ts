import { expect, test } from 'vitest';
import { startTestCompany } from '#tests/support/company.ts';
import { connectPrinter, startPrinter, startUnansweringPrinter } from '#tests/support/printer.ts';
import { addCustomer, bookJob } from '#tests/support/records.ts';

async function startCounter({ columns = 42, job = {} } = {}) {
  const company = await startTestCompany({ now: '2027-03-15T15:00:00Z', timeZone: 'America/Chicago' });
  const printer = await startPrinter();
  await connectPrinter(company, printer, columns);
  const customer = await addCustomer(company.admin, { name: 'Peña Roofing' });
  const { id } = await bookJob(company.admin, { customerId: customer.id, jobPrice: '1250', ...job });
  return {
    company,
    printer,
    print: (query = '') => company.admin.post(`/api/jobs/${id}/print${query}`),
    [Symbol.asyncDispose]: () => printer.switchOff().then(() => company.close()),
  };
}

test('the first print after a start is one whole receipt, fed past the blade and cut once', async () => {
  await using counter = await startCounter();
  await counter.company.restart();
  const { body } = await counter.print();
  expect(body).toEqual({
    status: 'sent',
    printerStatus: 'ready',
    receiptNumber: expect.stringMatching(/^1-2027031515\d{4}$/),
  });

  expect(counter.printer.receipts()).toHaveLength(1);
  const [{ commands, lines, text }] = counter.printer.receipts();
  expect(commands.slice(0, 4)).toEqual(['status', 'status', 'status', 'reset']);
  expect(lines[0].trim()).not.toBe('');
  expect(text).toMatch(/SERVICE RECEIPT .* Name: Peña Roofing .* PENDING RECONCILIATION .* 10:\d\d AM ✂$/);
  expect(lines.slice(-6, -1)).toEqual(['', '', '', '', '✂']);
});

test.each([32, 42, 48])(
  'a long address and a long word wrap at %i columns, and amounts stay whole',
  async (columns) => {
    const serviceAddress = '12345 North Old Settlers Boulevard, Building 7, Round Rock TX';
    const notes = 'W'.repeat(40);
    await using counter = await startCounter({ columns, job: { serviceAddress, notes } });
    await counter.print();

    const [{ lines, text }] = counter.printer.receipts();
    expect(Math.max(...lines.map((line) => line.length))).toBe(columns);
    expect(text).toContain(serviceAddress);
    expect(text.replaceAll(' ', '')).toContain(notes);
    expect(lines).toContain('Job price'.padEnd(columns - 9) + '$1,250.00');
  },
);

test('Spanish prints in its own letters, and other marks in plain forms that keep the columns', async () => {
  const job = { notes: '¡Gracias! Peña, Dirección, ÁÉÍÓÚ', serviceAddress: '“Joe’s” 👍' };
  await using counter = await startCounter({ job });
  await counter.print('?lang=es');

  const [{ lines, text }] = counter.printer.receipts();
  expect(text).toContain('Notas: ¡Gracias! Peña, Dirección, ÁÉÍÓÚ');
  expect(text).toContain('PENDIENTE DE CONCILIACIÓN');
  expect(lines).toContain('Dirección:' + `"Joe's" ?`.padStart(32));
});

test('no character of a note opens the drawer or cuts the paper', async () => {
  const everySymbol = Array.from({ length: 0x2700 }, (_, code) => String.fromCharCode(code + 1)).join('');
  await using counter = await startCounter({ job: { notes: `\u001bp0 \u001dV1 ←p0 ↔V1 ${everySymbol}` } });
  await counter.print();

  const [{ text }] = counter.printer.receipts();
  expect(text).toMatch(/Notes: \??p0 \??V1 \?p0 \?V1/);
  expect(text.indexOf('✂')).toBe(text.length - 1);
});

test('a printer that is off is named, and once it is on there is one receipt with the same number', async () => {
  await using counter = await startCounter();
  const { company, printer } = counter;
  await printer.switchOff();
  expect(await counter.print()).toMatchObject({
    status: 502,
    body: { code: 'printer_failed', message: expect.stringContaining(`127.0.0.1:${printer.port} does not answer`) },
  });

  await printer.switchOn();
  company.setClock('2027-03-15T16:30:00Z');
  await counter.print();
  expect(printer.receipts()).toHaveLength(1);
  expect(printer.receipts()[0].text).toMatch(/Receipt #1-2027031515\d{4} Printed 03\/15\/2027, 11:/);
});

test.each([
  ['paper-out', 'out of paper'],
  ['cover-open', 'cover is open'],
  ['jammed', 'paper jam'],
  ['resets', 'connection to the printer broke'],
])('a printer that is %s gets one try, and the clerk is told why', async (state, words) => {
  await using counter = await startCounter();
  counter.printer.state = state;
  expect(await counter.print()).toMatchObject({ status: 502, body: { message: expect.stringContaining(words) } });
  expect(counter.printer.receipts()).toEqual([]);
  expect(counter.printer.connectionCount()).toBe(1);
});

test.each([
  ['paper-low', 'paper-low'],
  ['silent', 'unknown'],
])('a printer that is %s still gets the receipt, with the status %s', async (state, printerStatus) => {
  await using counter = await startCounter();
  counter.printer.state = state;
  expect((await counter.print()).body).toMatchObject({ status: 'sent', printerStatus });
  expect(counter.printer.receipts()).toHaveLength(1);
});

test('receipts asked for at once each arrive whole', async () => {
  await using counter = await startCounter();
  await Promise.all([counter.print(), counter.print(), counter.company.admin.ok.post('/api/receipts/test-print')]);
  const titles = counter.printer.receipts().map(({ text }) => /(\w+) RECEIPT [^✂]+✂$/.exec(text)?.[1] ?? '');
  expect(titles.toSorted()).toEqual(['SAMPLE', 'SERVICE', 'SERVICE']);
});

test('with no printer set up, the answer says where to add one', async () => {
  await using counter = await startCounter();
  await counter.company.admin.ok.patch('/api/settings', { printer: { host: '' } });
  expect(await counter.print()).toMatchObject({ status: 409, body: { message: expect.stringContaining('Settings') } });
});

// Left to itself, Linux tries to connect for over two minutes, which is past this test's limit.
test('a printer that never answers the call is given up on, and named', { timeout: 60_000 }, async () => {
  await using counter = await startCounter();
  await using unplugged = await startUnansweringPrinter();
  await connectPrinter(counter.company, unplugged);

  const { status, body } = await counter.print();
  expect([status, body.message]).toEqual([502, expect.stringContaining(`127.0.0.1:${unplugged.port}`)]);
});
