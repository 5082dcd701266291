import { buffer } from 'node:stream/consumers';
import { utils, write } from '@e965/xlsx';
import { parse } from 'csv-parse/sync';
import { fromBufferPromise } from 'yauzl';
import { form } from './client.ts';

/** Posts a file, given as text or bytes, to a route below /api/imports. */
export function sendFile(person, path, content, { name = 'list.csv', headers = {}, ...fields } = {}) {
  return person.post(`/api/imports/${path}`, form({ ...fields, file: { name, bytes: Buffer.from(content) } }), headers);
}

/** The result of an import that must be accepted. */
export async function importFile(person, path, content, fields = {}) {
  const reply = await sendFile(person, path, content, fields);
  if (reply.status !== 200) throw new Error(`The import answered ${reply.status}: ${reply.bytes.toString()}`);
  return reply.body;
}

/** `sheets` has the rows of each sheet under its name. `adjust` may merge cells or hide rows. */
export function workbook(sheets, bookType = 'xlsx', adjust = (_book) => {}) {
  const book = utils.book_new();
  for (const [name, rows] of Object.entries(sheets)) utils.book_append_sheet(book, utils.aoa_to_sheet(rows), name);
  adjust(book);
  return write(book, { type: 'buffer', bookType, compression: true });
}

export const rowsOf = (bytes) => parse(bytes, { bom: true, columns: true });

export async function exported(person, path, headers = {}) {
  const reply = await person.get(`/api/exports/${path}`, headers);
  if (reply.status !== 200) throw new Error(`The export answered ${reply.status}: ${reply.bytes.toString()}`);
  return reply.bytes;
}

/** The bytes of each entry, by its name. */
export async function unzip(bytes) {
  const archive = await fromBufferPromise(bytes);
  const entries = new Map();
  for await (const entry of archive.eachEntry()) {
    entries.set(entry.fileName, await buffer(await archive.openReadStreamPromise(entry)));
  }
  return entries;
}

export const customerList = `Name,Phone,Email,Billing Address
"Muñoz Tile, LLC",512-555-0142,office@munoz.example,"9 Flint Rd, Austin, TX 78701"
Quay Builders,617-555-0117,,"3 Quay St, Allston, MA 02134"
Curbside Cleanouts,,,
`;

export const jobList = `Date,Customer,Service,Size,Address,Price,Tons,Status,Invoice #
3/2/2020,"Muñoz Tile, LLC",Delivery,20 yd,5 Elm Ct,$450.00,,Done,701
3/9/2020,"Muñoz Tile, LLC",Swap,20 YD,5 Elm Court,$450.00,2.13,Done,702
3/16/2020,"Muñoz Tile, LLC",Pick up,20-yard,5 Elm Ct,0,1.8,Completed,
3/20/2020,Quay Builders,Drop-off,40 yard,3 Quay St,"$1,250.00",,Completed,703
1/4/2098,Quay Builders,Dump & Return,40,3 Quay St,,,Scheduled,
1/5/2098,Quay Builders,Sweep,10 yd,3 Quay St,350,,Scheduled,
`;

/** Drop-offs on one day, each at an address of its own. `cells` adds columns, under their headings. */
export function manyJobs(count, cells = {}) {
  const row = (index) => ({
    Date: '3/2/2020',
    Customer: 'Quay Builders',
    Service: 'Delivery',
    Size: 20,
    Address: `${index + 1} Elm Ct`,
    ...cells,
  });
  const rows = Array.from({ length: count }, (_, index) => Object.values(row(index)).join());
  return [Object.keys(row(0)).join(), ...rows].join('\n');
}

/** The disk is full once the company has this many jobs: none can be added or removed until the result is called. */
export function fillDiskAt(company, jobCount) {
  const sqlite = company.server.services.db.$client;
  let isFull = false;
  sqlite.function('write_to_disk', (jobsSoFar) => {
    isFull ||= jobsSoFar >= jobCount;
    if (isFull) throw Object.assign(new Error('database or disk is full'), { code: 'SQLITE_FULL' });
    return null;
  });
  sqlite.exec(`
    create temp trigger full_on_insert before insert on jobs begin select write_to_disk((select count(*) from jobs)); end;
    create temp trigger full_on_delete before delete on jobs begin select write_to_disk(0); end`);
  return () => sqlite.exec('drop trigger full_on_insert; drop trigger full_on_delete');
}

/** As QuickBooks Desktop lays it out. It adds up to $2,010.00. */
export const openInvoicesReport = `,,Type,Date,Num,P. O. #,Terms,Due Date,Aging,Open Balance
"Muñoz Tile, LLC",,,,,,,,,
,Elm Court bath,,,,,,,,
,,Invoice,01/04/2027,701,0088,Net 30,02/03/2027,45,450.00
,Total Elm Court bath,,,,,,,,450.00
,"Muñoz Tile, LLC - Other",,,,,,,,
,,Credit Memo,02/16/2027,705,,,02/16/2027,32,-40.00
,"Total Muñoz Tile, LLC - Other",,,,,,,,-40.00
"Total Muñoz Tile, LLC",,,,,,,,,410.00
Quay Builders,,,,,,,,,
,,Invoice,03/01/2027,703,,Net 30,03/31/2027,,"1,700.00"
,,Payment,03/15/2027,2210,,,,,-100.00
Total Quay Builders,,,,,,,,,"1,600.00"
TOTAL,,,,,,,,,"2,010.00"
`;
