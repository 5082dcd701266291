import { startTestCompany } from '#tests/support/company.ts';
import { driveADay } from '#tests/support/drivers-day.ts';
import { addCustomer, bookJob } from '#tests/support/records.ts';
import { mediansOf } from './timing.ts';

const DRIVERS = 50;
const STOPS_EACH = 10;

/** Gives the function that edits one of its stops. */
async function startFleet(company, hasPhones) {
  const { admin } = company;
  const jobs = [];
  for (let number = 0; number < DRIVERS; number++) {
    const driver = await company.signIn('driver', `Driver ${number}`);
    const booking = { customerId: (await addCustomer(admin)).id, assignedDriverId: driver.id };
    for (let stop = 0; stop < STOPS_EACH; stop++) jobs.push(await bookJob(admin, booking));
    if (!hasPhones) continue;
    await driver.ok.get('/api/phones/day');
    const stream = await fetch(`${company.url}/api/phones/events`, { headers: { Cookie: driver.cookie() } });
    void stream.body.pipeTo(new WritableStream()).catch(() => undefined);
  }
  return (round) => admin.ok.put(`/api/jobs/${jobs[(round * 7) % jobs.length].id}`, { driverNotes: `Gate ${round}` });
}

/** The phone's own code runs here, so these use the server's source and not its build. */
export async function measurePhones() {
  const busyDay = { historyJobs: 60, officeWrites: 600 };
  const [day, dayOverHttp2] = [await driveADay(busyDay), await driveADay({ ...busyDay, http2: true })];
  await using alone = await startTestCompany();
  await using withPhones = await startTestCompany();
  const edits = { aloneMs: await startFleet(alone, false), withPhonesMs: await startFleet(withPhones, true) };
  return { day, dayOverHttp2, write: await mediansOf(edits, 200) };
}
