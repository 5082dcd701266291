// A fleet's Monday, with some of everything that a card can show.
import { addCustomer, bookJob } from './records.ts';

const firstNames = ['Luis', 'Dwayne', 'María', 'Hank', 'Guadalupe', 'Tom', 'Rafael', 'Earl', 'Denise', 'Joe'];
const lastNames = ['Ortega', 'Washington', 'Fernández', 'Hill', 'Villanueva Soto', 'Nguyen', 'Cruz'];
const customerNames = [
  'Lone Star Roofing',
  'Ann Beck',
  'Hill Country Builders & Remodeling',
  'Capitol Demolition',
  'Peña Concrete',
  'Walter Kowalski',
  'Oak Hollow Apartments',
];
const types = ['drop-off', 'pickup', 'exchange', 'drop-off', 'dump-and-return', 'pickup', 'live-load', 'exchange'];
const windows = [null, '8 to 10', null, 'AM', null, 'before 11', null, null, 'after 2', 'first stop', '10:30 to 2'];
const nth = (list, index) => list[index % list.length];

/** `shares` says how many stops each driver has. */
export async function busyDay(company, { shares, unassigned }) {
  const { admin } = company;
  const customers = [];
  for (const [index, name] of customerNames.entries()) {
    customers.push(await addCustomer(admin, { name, phone: `(512) 555-017${index}` }));
  }

  const jobs = [];
  async function book(fields) {
    const index = jobs.length;
    const job = await bookJob(admin, {
      customerId: nth(customers, index).id,
      type: nth(types, index),
      dumpsterSize: nth(['20-yard', '30-yard', '10-yard'], index),
      serviceAddress: `${100 + index} Oak St`,
      timeWindow: nth(windows, index),
      ...fields,
    });
    jobs.push(job);
  }

  const drivers = [];
  for (const [index, share] of shares.entries()) {
    const driver = await company.signIn('driver', `${nth(firstNames, index)} ${nth(lastNames, index)}`);
    drivers.push(driver);
    const states = [{ status: 'completed' }, index % 3 ? { status: 'in-progress' } : { scheduledDate: '2027-03-12' }];
    for (let stop = 0; stop < share; stop++) await book({ assignedDriverId: driver.id, ...states[stop] });
  }
  for (let stop = 0; stop < unassigned; stop++) await book({});
  return { drivers, jobs };
}
