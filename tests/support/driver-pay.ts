import { addCustomer, bookJob } from './records.ts';

export const PAY = '/api/driver-pay';

/** Two drivers, and the steps of paying them. */
export async function payOffice(company) {
  const { admin } = company;
  const [dan, eva] = [await company.signIn('driver'), await company.signIn('driver', 'Eva Ruiz')];
  const customer = await addCustomer(admin);
  const book = (driver, day, fields = {}) =>
    bookJob(admin, { customerId: customer.id, assignedDriverId: driver?.id, scheduledDate: day, ...fields });
  const period = (id = 'open', to = '') => admin.ok.get(`${PAY}/periods/${id}?to=${to}`);

  return {
    admin,
    dan,
    eva,
    book,
    period,
    setRates: (from, rates, driver?) => admin.ok.post(`${PAY}/rates`, { from, rates, driverId: driver?.id }),
    /** A pickup unless told otherwise, completed at a desk. */
    done: (driver, day, fields = {}) =>
      book(driver, day, { status: 'completed', completionTime: `${day}T10:00`, ...fields }),
    sheet: (driver, id = 'open') => admin.ok.get(`${PAY}/periods/${id}/drivers/${driver.id}`),
    async close(lastDay = '') {
      const { from, to, stamp } = await period('open', lastDay);
      return admin.ok.post(`${PAY}/periods`, { from, to, stamp });
    },
  };
}
