// What a route needs before its usual request succeeds. Without that, a wrong value would never reach its handler.
import { createECDH } from 'node:crypto';
import { chargeKinds } from '#shared/values/charge-kinds.ts';
import { ledgerAccounts } from '#shared/values/ledger-accounts.ts';
import { dataEpoch } from '#server/db/stored-values.ts';
import { issuingPause } from '#server/features/money/books/index.ts';
import { pdfFile } from './billing.ts';
import { usualTerms } from './boxes.ts';
import { form } from './client.ts';
import { PASSWORD } from './company.ts';
import { payOffice } from './driver-pay.ts';
import { customerList, importFile, jobList } from './imports.ts';
import { certificationBody, reportBody, unsafe } from './inspections.ts';
import { statementOf } from './landfill.ts';
import { queueRow } from './outbound.ts';
import { switchAlertsOn } from './push-service.ts';
import { addCustomer, addPhoto, bookJob } from './records.ts';

const reconcile = (admin) =>
  admin.ok.post(
    '/api/reconciliation/1',
    form({ billingMethod: 'invoice', invoiceNumber: 7, reconciliationFile: pdfFile() }),
  );

const setJob = (admin, fields) => admin.ok.put('/api/jobs/1', fields);

const addFee = ({ admin }) => admin.ok.post('/api/fees', { name: 'Mattress', amount: 35 });

const EXTRA = '6f1c1c0e-8a55-4b6e-9d2a-3f0c5e7b9a11';

async function addExtra(company) {
  await addFee(company);
  await company.admin.ok.post('/api/jobs/1/extras', { feeId: 1, uuid: EXTRA });
}

async function lateExtra(company) {
  await reconcile(company.admin);
  await addExtra(company);
  await bookJob(company.admin);
}

async function certifiedDefect({ admin }) {
  for (const number of ['1', '2']) await admin.ok.post('/api/trucks', { number });
  await admin.ok.post('/api/inspections', reportBody('2', [unsafe('horn'), unsafe('tires')]));
  await admin.ok.post('/api/inspection-certifications', certificationBody(1, ['horn']));
}

async function lateWork(company) {
  const driver = await company.signIn('driver');
  await setJob(company.admin, { assignedDriverId: driver.id });
  await setJob(company.admin, { status: 'cancelled' });
  await addPhoto(driver, { id: 1 }, { step: 'dump-site' });
}

const addTax = ({ admin }) => admin.ok.post('/api/taxes', { name: 'State', percent: 6 });

const taxByZip = ({ admin }) => admin.ok.post('/api/taxes', { name: 'City', percent: 2, zips: ['78621'] });

const boxOnSite = ({ admin }) =>
  admin.ok.post('/api/inventory/boxes', { customerId: 1, address: '5 Elm Ct', size: '20-yard', date: '2027-03-01' });

async function changedInvoice({ admin }) {
  await reconcile(admin);
  await admin.ok.post('/api/exports/quickbooks', { format: 'online', jobIds: [1] });
  await admin.ok.post('/api/reconciliation/1/reopen', { reason: 'A mistake' });
  await admin.ok.post('/api/reconciliation/1', form({ billingMethod: 'invoice', invoiceNumber: 8 }));
}

const waitingRow = (company) => queueRow(company, 'one', { notBefore: new Date('2028-01-01') });

function heldQueue(company) {
  waitingRow(company);
  dataEpoch.write(company.server.services.db, 'restored');
}

async function truckInUse(company) {
  const { admin } = company;
  await company.signIn('driver');
  await admin.ok.post('/api/trucks', { number: '4' });
  await admin.ok.post('/api/trucks/1/readings', { miles: 1 });
  await admin.ok.post('/api/trucks/1/dues', {
    name: 'Oil change',
    dueDay: '2027-04-01',
    dueMiles: 5000,
    everyMiles: 5000,
  });
}

const switchOn = ({ admin }) => admin.ok.patch('/api/settings', { invoicing: { enabled: true } });

const typedLines = [{ description: 'Cleanup', amount: 100 }];
const books = {
  approved: ['/reconciliation/1', { billingMethod: 'account' }],
  invoice: ['/invoices', { customerId: 1, lines: typedLines }],
  payment: ['/payments', { customerId: 1, amount: 100, method: 'check', allocations: [] }],
  credit: ['/credits', { customerId: 1, kind: 'rebate', amount: 100, reason: 'Scrap' }],
  refund: ['/refunds', { customerId: 1, amount: 50, method: 'check' }],
  rent: ['/rents', { siteId: 1, size: '20-yard', amount: 300, period: 'month', timing: 'arrears', from: '2027-01-01' }],
  run: ['/bill-runs', { through: '2027-03-15' }],
  close: ['/accounting/months/2027-02/close'],
  callNote: ['/customers/1/call-notes', { note: 'Called' }],
};

/** With invoicing on, and these made in order, so that the first has the id 1. */
const withBooks =
  (...made) =>
  async (company) => {
    await switchOn(company);
    for (const name of made) await company.admin.ok.post(`/api${books[name][0]}`, books[name][1]);
  };

async function lateWeight(company) {
  const driver = await company.signIn('driver');
  await setJob(company.admin, { assignedDriverId: driver.id });
  await withBooks('approved')(company);
  await driver.ok.post('/api/jobs/1/scale-ticket', { weightLbs: 9000 });
}

async function paused(company) {
  await switchOn(company);
  issuingPause.write(company.server.services.db, { since: '2027-03-15T00:00:00.000Z' });
}

/** Driver 2 has rates and an adjustment, and the first week is closed. */
async function driverPay(company) {
  const { admin, dan, setRates, done, close, period } = await payOffice(company);
  await setRates('2027-03-01', { pickup: 40 });
  await done(dan, '2027-03-02');
  const bonus = { driverId: dan.id, kind: 'add', amount: 5, reason: 'Bonus' };
  await admin.ok.post('/api/driver-pay/adjustments', bonus);
  await close();
  const { from, to, stamp } = await period();
  this.fields = { driverId: dan.id, rates: { pickup: 45 }, from, to, stamp };
}

/** Driver 2 has collection 1, cash-up 1 is in deposit 1, and cash-up 2 waits. */
async function withCash(company) {
  const { admin } = company;
  const { id: driverId } = await company.signIn('driver');
  await setJob(admin, { assignedDriverId: driverId, collectedAmount: 450 });
  for (const owner of ['cash-ups', 'deposits']) await admin.ok.post(`/api/${owner}/start`, { from: '2027-03-01' });
  for (const cash of [5, 450]) await admin.ok.post('/api/cash-ups', { driverId, cash });
  await admin.ok.post('/api/deposits', { cashUpIds: [1] });
  this.fields = { driverId, from: '2027-03-01', cashUpIds: [2], collections: [{ id: 1, amount: 450 }] };
}

const march = { from: '2027-03-01', to: '2027-03-31' };
const heavyTicket = statementOf('4417,3/15/2027,4,200');

/** Job 1 is billed on 2 tons, and a statement has its ticket at 4. */
async function landfill({ admin }, kind?, otherRow?) {
  await admin.ok.put('/api/prices/live-load', usualTerms);
  await setJob(admin, { type: 'live-load', scaleTicketNumber: '4417' });
  await reconcile(admin);
  const file = { name: 'march.csv', bytes: Buffer.from(otherRow ? statementOf(otherRow) : heavyTicket) };
  await admin.ok.post('/api/dump-sites/1/statements', form({ ...march, file }));
  if (kind) await admin.ok.post('/api/landfill-tickets/1/decisions', { kind });
}

/** The first that matches `METHOD path` counts. `prepare` changes the company, `fields` the usual request, and `id` its path. */
const situations = [
  { route: /places\/pin/, fields: { siteId: 1, latitude: 30.25, longitude: -97.75 } },
  { route: /months.*reopen/, prepare: withBooks('close'), id: '2027-02' },
  { route: /months|month\.zip|exports\/journal/, prepare: withBooks('invoice'), id: '2027-02' },
  { route: /settings\/journal/, fields: { accounts: Object.fromEntries(ledgerAccounts.map((each) => [each, each])) } },
  { route: /driver-pay\/drivers/, prepare: driverPay, id: '2' },
  { route: /driver-pay/, prepare: driverPay },
  { route: /cash-ups\/.*\{id\}/, prepare: withCash, id: '2' },
  { route: /cash-ups|deposits/, prepare: withCash },
  { route: /dump-sites.*statements/, file: heavyTicket, fields: { ...march, tickets: [{ jobId: 1, weight: 3 }] } },
  { route: /landfill-(decisions|weight)|disputes/, prepare: (company) => landfill(company, 'taken') },
  { route: /landfill.*excuses/, prepare: (company) => landfill(company, '', '9,3/1/2027,,5'), fields: { jobId: 1 } },
  { route: /landfill/, prepare: landfill, fields: { kind: 'taken' } },
  { route: /late-weights/, prepare: lateWeight, fields: { weightLbs: 9000 } },
  { route: /imports\/invoices/, file: 'Customer,Date,Open Balance\nSample Roofing,3/2/2020,450' },
  { route: /books\/(gaps|lost|resume)/, prepare: paused, fields: { number: 1001, through: 1005, lines: typedLines } },
  { route: /books\/entries|payments/, prepare: withBooks('invoice', 'payment'), id: '2' },
  { route: /credits|refunds$/, prepare: withBooks('credit') },
  { route: /refunds/, prepare: withBooks('credit', 'refund'), id: '2' },
  { route: /api\/invoices|statement|ledger|aging/, prepare: withBooks('invoice', 'approved') },
  { route: /bill-runs\/\{id\}/, prepare: withBooks('approved', 'run') },
  {
    route: /bill-runs|adjustment|waiting-charges/,
    prepare: withBooks('approved'),
    fields: { through: '2027-03-15', weight: 4 },
  },
  { route: /outbound\/resume/, prepare: heldQueue },
  { route: /outbound/, prepare: waitingRow },
  {
    route: /alerts\/subscription/,
    async prepare({ admin, url }) {
      await switchAlertsOn(admin, { url });
      const keys = { p256dh: createECDH('prime256v1').generateKeys('base64url'), auth: 'A'.repeat(22) };
      this.fields = { endpoint: `${url}/push`, keys };
    },
  },
  { route: /rents/, prepare: withBooks('rent') },
  { route: /call-/, prepare: withBooks('invoice', 'callNote'), fields: { note: 'Called' } },
  { route: /login$/, fields: { username: '5555550100', password: PASSWORD } },
  { route: /reopen$|documents|exports\/quickbooks/, prepare: ({ admin }) => reconcile(admin), fields: { jobIds: [1] } },
  { route: /settings\/quickbooks/, fields: { items: Object.fromEntries(chargeKinds.map((kind) => [kind, 'Rental'])) } },
  { route: /change-extra/, prepare: addExtra, fields: { uuid: EXTRA } },
  { route: /late-extras/, prepare: lateExtra, fields: { jobId: 2 } },
  { route: /extra/, prepare: addExtra },
  { route: /\/zip$/, prepare: taxByZip, fields: { zip: '78621' } },
  { route: /fees/, prepare: addFee, fields: { amount: 35 } },
  { route: /conflicts/, prepare: lateWork },
  {
    route: /reconcile-dump-cost/,
    prepare: ({ admin }) => admin.ok.patch('/api/jobs/1/dump-cost', { dumpCostPerTon: 45 }),
  },
  {
    route: /(complete|dry-run|status)$/,
    prepare: ({ admin }) => setJob(admin, { status: 'scheduled' }),
    fields: { weight: 2 },
  },
  {
    route: /POST .*board\/plan/,
    async prepare({ admin, signIn }) {
      const [date, point] = ['2027-03-15', { latitude: 30.25, longitude: -97.75 }];
      const driverIds = [(await signIn('driver')).id];
      await admin.ok.patch('/api/settings', { yard: point });
      await admin.ok.put('/api/customers/1/sites/1', { address: '12 Oak St', ...point });
      await admin.ok.post('/api/jobs', { type: 'inspection', customerId: 1, siteId: 1, scheduledDate: date });
      const { basis, moves } = await admin.ok.post('/api/board/plan', { date, driverIds });
      this.fields = { date, driverIds, effort: 0.01, basis, moves };
    },
  },
  {
    route: /POST .*board\/(days-off|pins)/,
    async prepare({ admin, signIn }) {
      const driverId = (await signIn('driver')).id;
      await setJob(admin, { status: 'scheduled', assignedDriverId: driverId });
      this.fields = { driverId, stops: [{ jobId: 1, driverId }] };
    },
  },
  {
    route: /board\/moves/,
    prepare: ({ admin }) => setJob(admin, { status: 'scheduled' }),
    fields: {
      moves: [
        {
          jobId: 1,
          from: { driverId: null, position: null, day: '2027-03-15' },
          to: { driverId: null, position: null, day: '2027-03-16' },
        },
      ],
    },
  },
  {
    route: /series/,
    prepare: ({ admin }) => setJob(admin, { status: 'scheduled', isRecurring: true, recurringFrequency: 'weekly' }),
  },
  { route: /imports\/customers/, file: customerList },
  { route: /imports\/jobs/, file: jobList },
  { route: /imports\/boxes/, file: 'Box Number,Size\n20-07,20-yard' },
  {
    route: /containers\/\{id\}\/(summary|history|photo-jobs|earnings)/,
    prepare: ({ admin }) => admin.ok.post('/api/containers', { number: '20-07', size: '20-yard' }),
  },
  { route: /imports\/\{id\}/, prepare: ({ admin }) => importFile(admin, 'jobs', jobList) },
  {
    route: /sites.*merge(-preview)?$/,
    prepare: ({ admin }) => admin.ok.post('/api/customers/1/sites', { address: '5 Elm Ct' }),
    fields: { duplicateId: 2 },
  },
  { route: /contacts/, prepare: ({ admin }) => admin.ok.post('/api/customers/1/contacts', { name: 'Pat Doe' }) },
  { route: /changed-invoices/, prepare: changedInvoice, fields: { number: '7', total: '0.00' } },
  { route: /DELETE .*customers\/\{id\}$/, prepare: ({ admin }) => reconcile(admin) },
  {
    route: /(GET|DELETE) .*prices\//,
    async prepare({ admin }) {
      for (const owner of ['', '/customers/1']) await admin.ok.put(`/api${owner}/prices/20-yard`, { price: 450 });
    },
  },
  {
    route: /price-changes\/apply/,
    prepare: ({ admin }) => admin.ok.put('/api/customers/1/prices/20-yard', { price: 450 }),
  },
  {
    route: /price-changes/,
    async prepare({ admin }) {
      const raise = { percent: 5, from: '2027-03-15' };
      await admin.ok.put('/api/prices/20-yard', { price: 450 });
      this.fields = { ...raise, token: (await admin.ok.post('/api/price-changes/raise/preview', raise)).token };
    },
  },
  { route: /merge(-preview)?$/, prepare: ({ admin }) => addCustomer(admin), fields: { duplicateId: 2 } },
  { route: /materials\//, prepare: ({ admin }) => admin.ok.post('/api/materials', { name: 'Concrete' }) },
  {
    route: /\/load(\/preview)?$/,
    prepare: ({ admin }) => admin.ok.post('/api/materials', { name: 'Dirt' }),
    fields: { material: 'Dirt' },
  },
  { route: /jobs.*\/dump-cost/, fields: { dumpCostPerTon: 45 } },
  {
    route: /yard-counts\//,
    async prepare({ admin }) {
      this.id = (await admin.ok.post('/api/yard-counts', { numbers: '20-41' })).uuid;
    },
    fields: { number: '20-41', cure: 'add', size: '20-yard' },
  },
  { route: /taxes/, prepare: addTax, fields: { percent: 8.25 } },
  {
    route: /pairing\/codes/,
    prepare: ({ admin }) => admin.ok.patch('/api/settings', { publicUrl: 'https://haul.example' }),
  },
  { route: /yard-dumps\//, prepare: ({ admin }) => setJob(admin, { weight: null, loadedInYard: true }) },
  {
    route: /container-surprises\//,
    prepare: ({ admin }) => setJob(admin, { containerTaken: '77' }),
    fields: { key: 'unknown-number:77:1' },
  },
  {
    route: /containers\/\{id\}/,
    prepare: ({ admin }) => admin.ok.post('/api/containers', { number: '20-01', size: '20-yard' }),
  },
  { route: /truck-days/, prepare: truckInUse, id: '2027-03-15', fields: { driverId: 2, truckId: 1 } },
  { route: /trucks.*dues/, prepare: truckInUse, fields: { dueDay: '2027-04-01' } },
  { route: /trucks\/\{id\}|truck-dues|odometer-readings/, prepare: truckInUse },
  { route: /POST .*inspections$/, fields: reportBody('4', [unsafe('horn')]) },
  { route: /inspection-reviews/, fields: { uuid: EXTRA, reportUuid: EXTRA, decisionUuid: EXTRA, signature: '1,1' } },
  { route: /inspection-certifications/, prepare: certifiedDefect, fields: certificationBody(1, ['tires']) },
  { route: /inspections\//, prepare: certifiedDefect },
  { route: /scale-ticket/, fields: { weight: 3 } },
  { route: /POST .*inventory$/, fields: { size: '15-yard' } },
  { route: /return$/, prepare: ({ admin }) => setJob(admin, { type: 'drop-off' }) },
  { route: /inventory\/entries/, prepare: boxOnSite },
];

export const situationFor = ({ method, path }) => situations.find(({ route }) => route.test(`${method} ${path}`)) ?? {};
