import { beforeEach, expect, test } from 'vitest';
import { startBillingOffice } from '#tests/support/billing.ts';
import { startBooks } from '#tests/support/books.ts';
import { addCustomer } from '#tests/support/records.ts';

let books;
beforeEach(async () => {
  books = await startBooks();
  return () => books.close();
});

const calls = (query = '') => books.clerk.ok.get(`/api/call-list?${query}`);
const order = async (query?) => (await calls(query)).map(({ customerName }) => customerName);
const notesOf = ({ id }) => `/api/customers/${id}/call-notes`;
const note = (customer, body) => books.clerk.ok.post(notesOf(customer), body);
const goTo = (day) => books.setClock(`${day}T18:00:00Z`);

async function owing(name, amount, dueDate) {
  const customer = await addCustomer(books.admin, { name });
  await books.invoice(amount, dueDate, { customerId: customer.id, dueDate });
  return customer;
}

test('the oldest age group comes first, and in it the most money', async () => {
  await owing('Small', 100, '2027-03-01');
  await owing('Large', 5000, '2027-03-19');
  await owing('Due today', 9000, '2027-03-20');
  const old = await owing('Old', 50, '2026-11-01');
  await books.admin.ok.post(`/api/customers/${old.id}/contacts`, { name: 'Pat Payables', phone: '5125550190' });
  await books.invoice(20, '2027-03-20', { customerId: old.id });

  expect(await order()).toEqual(['Old', 'Large', 'Small']);
  expect(await order('search=larg')).toEqual(['Large']);
  expect(await calls('limit=1')).toMatchObject([
    { overdue: '50.00', balance: '70.00', daysOverdue: 139, contacts: [{ name: 'Pat Payables' }], lastNote: null },
  ]);
});

test('a promise waits at the end through its day, and then comes to the top until money comes', async () => {
  await owing('Old', 50, '2026-11-01');
  await owing('Small', 10, '2027-03-01');
  const promiser = await owing('Promiser', 500, '2027-03-01');
  const forThem = { customerId: promiser.id };
  await books.pay(100, '2027-03-20', forThem);
  books.setClock('2027-03-20T19:00:00Z');
  await note(promiser, { note: 'The rest on Monday', promisedDate: '2027-03-22' });

  // It is still the 22nd in Chicago.
  books.setClock('2027-03-23T04:00:00Z');
  expect((await calls())[2]).toMatchObject({ ...forThem, promise: { isBroken: false }, paidSince: null });

  goTo('2027-03-23');
  await note(promiser, { note: 'No answer' });
  await books.pay(450, undefined, { ...forThem, jobId: (await books.book('drop-off', '2027-03-25', forThem)).id });
  const broken = { ...forThem, promise: { date: '2027-03-22', isBroken: true }, paidSince: null };
  expect((await calls())[0]).toMatchObject({
    ...broken,
    lastNote: { note: 'No answer', createdByName: 'Olive Office' },
  });

  const check = await books.pay(150, undefined, forThem);
  expect((await calls())[1]).toMatchObject({ ...forThem, overdue: '250.00', promise: null, paidSince: '150.00' });
  await books.clerk.ok.post(`/api/payments/${check.id}/reverse`, { reason: 'NSF', bounced: true });
  expect((await calls())[0]).toMatchObject(broken);

  const second = await note(promiser, { promisedDate: '2027-03-30' });
  expect(await order()).toEqual(['Old', 'Small', 'Promiser']);
  await books.clerk.ok.delete(`${notesOf(promiser)}/${second.id}`);
  expect((await calls())[0]).toMatchObject(broken);

  await books.pay(400, undefined, forThem);
  expect(await order()).toEqual(['Old', 'Small']);
});

test('a promise about a debt that was written off is not held against the next one', async () => {
  const customer = await owing('Forgiven', 500, '2027-03-01');
  await note(customer, { promisedDate: '2027-03-21' });
  const [{ id: invoiceId, customerId }] = await books.invoices(customer.id);
  await books.clerk.ok.post('/api/credits', { customerId, invoiceId, kind: 'write-off', amount: 500, reason: 'Lost' });
  await books.invoice(80, '2027-03-22', { customerId: customer.id, dueDate: '2027-03-22' });
  goTo('2027-03-24');

  expect(await calls()).toMatchObject([{ overdue: '80.00', promise: null }]);
});

test('a merge brings the notes along, promise and all', async () => {
  const duplicate = await owing('Duplicate', 500, '2027-03-01');
  await note(books.customer, { note: 'First' });
  await note(duplicate, { note: 'Second', promisedDate: '2027-03-25' });
  await books.admin.ok.post(`/api/customers/${books.customer.id}/merge`, { duplicateId: duplicate.id });

  expect(await books.clerk.ok.get(notesOf(books.customer))).toMatchObject([{ note: 'Second' }, { note: 'First' }]);
  expect(await calls()).toMatchObject([{ customerId: books.customer.id, promise: { date: '2027-03-25' } }]);
});

test.each([
  [{ note: ' ' }, 'note'],
  [{ promisedDate: '2027-03-19' }, 'promisedDate'],
  [{ promisedDate: '2072-03-25' }, 'promisedDate'],
])('%j is refused by name', async (body, field) => {
  const reply = await books.clerk.post(notesOf(books.customer), body);
  expect([reply.status, Object.keys(reply.body.fields)]).toEqual([400, [field]]);
});

test('a note is deleted only through its own customer', async () => {
  const other = await addCustomer(books.admin, { name: 'Other' });
  const { id } = await note(books.customer, { note: 'Called' });
  expect((await books.clerk.delete(`${notesOf(other)}/${id}`)).status).toBe(404);
  expect(await books.clerk.ok.get(notesOf(books.customer))).toHaveLength(1);
});

test('a company without books takes no notes', async () => {
  await using office = await startBillingOffice();
  const reply = await office.clerk.post(notesOf(office.customer), { note: 'Called' });
  expect(reply.body.code).toBe('not_configured');
});
