// The two baselines, on the product's own database: bare Express with one prepared statement a route.
import Database from 'better-sqlite3';
import express from 'express';

const db = new Database(process.argv[2]);
db.pragma('synchronous = FULL');
db.exec('create table if not exists floor_writes (id integer primary key, body text)');

// A dozen columns, where the product sends about seventy fields a job. That flatters both baselines.
const listRows = `
  select jobs.id, type, status, scheduled_at, service_date, service_address, dumpster_size, assigned_driver_id,
    billed_cents, weight_lbs, dump_cost_cents, name
  from jobs left join customers on customers.id = customer_id where jobs.deleted_at is null`;

const page = db.prepare(`${listRows} order by scheduled_at desc limit 50`);
const everyJob = db.prepare(listRows);
const everyInvoice = db.prepare(`
  select id, number, customer_id, date, due_date, cents,
    (select total(cents) from allocations where debit_id = book_entries.id and undone_on is null) as paid_cents
  from book_entries where kind = 'invoice'`);
const write = db.prepare('insert into floor_writes (body) values (?)');

const server = express()
  .set('etag', false)
  .get('/page', (_req, res) => res.json(page.all()))
  .post('/write', express.json(), (req, res) => res.json({ id: write.run(JSON.stringify(req.body)).lastInsertRowid }))
  .get('/every-job', (_req, res) => res.json(everyJob.all()))
  .get('/every-invoice', (_req, res) => res.json(everyInvoice.all()))
  .listen(0, '127.0.0.1', () => console.log(`The floor is ready at http://127.0.0.1:${server.address().port}`));
server.keepAliveTimeout = 0;

// A database that is left open looks like a crash to the product, which then checks all of it at its next start.
process.on('SIGTERM', () => {
  db.close();
  process.exit();
});
