import { once } from 'node:events';
import { createServer } from 'node:http';
import { beforeAll, expect, test } from 'vitest';
import { hooks } from '#server/features/hooks.ts';
import { archivedTables } from '#server/features/upkeep/exports/table-csv.ts';
import { createDice } from '#server/seed/dice.ts';
import { form } from '#tests/support/client.ts';
import { startTestCompany } from '#tests/support/company.ts';
import { situationFor } from '#tests/support/hostile-situations.ts';
import { HOSTILE_TEXT, oneFieldWrong, wrongPathValues } from '#tests/support/hostile-values.ts';
import { addPhoto, bookJob, photoFile } from '#tests/support/records.ts';

const REQUESTS_A_ROUTE = Number(process.env.HOSTILE_REQUESTS ?? 120);
// A refusal may still be logged, and a file is stored before its row is.
const RECORD_TABLES = archivedTables(hooks.tables).filter((table) => table !== 'events' && table !== 'files');

async function readOperations() {
  await using company = await startTestCompany({ setUp: false });
  const { paths } = await company.anonymous().ok.get('/api/openapi.json');
  return Object.entries(paths)
    .flatMap(([path, methods]) =>
      Object.entries(methods).map(([method, operation]) => ({ ...operation, path, method: method.toUpperCase() })),
    )
    .filter((operation) => !Object.values(operation.responses)[0].content['text/event-stream']);
}

let brokenServiceUrl;
beforeAll(async () => {
  const service = createServer((_req, res) => res.writeHead(400).end('no')).listen(0, '127.0.0.1');
  await once(service, 'listening');
  brokenServiceUrl = `http://127.0.0.1:${service.address().port}`;
  return () => service.close();
});

/** A company in which id 1 names something for nearly every route. */
async function companyWithRecords() {
  const company = await startTestCompany({ now: '2027-03-15T18:00:00Z' });
  const { admin } = company;
  const service = { baseUrl: brokenServiceUrl };
  await admin.ok.patch('/api/settings', { samsara: service, places: service, geocoder: service, model: service });
  await admin.ok.post('/api/dump-sites', { name: 'Sample Landfill', address: '9 Pit Rd' });
  await addPhoto(admin, await bookJob(admin, { status: 'completed', jobPrice: 450, weight: 2, dumpSiteId: 1 }));
  return company;
}

const asText = (value) => (typeof value === 'string' ? value.toWellFormed() : JSON.stringify(value));
const textFields = (fields) =>
  Object.entries(fields).flatMap(([name, value]) => (value === undefined ? [] : [[name, asText(value)]]));

function* requestsFor({ path, parameters, requestBody }, situation) {
  const pathWith = (value) => path.replace('{size}', value === '1' ? '20-yard' : value).replace(/\{\w+\}/g, value);
  const usualPath = pathWith(situation.id ?? '1');
  const inQuery = parameters.filter((parameter) => parameter.in === 'query');
  const queries = [
    ...oneFieldWrong({
      properties: Object.fromEntries(inQuery.map(({ name, schema }) => [name, schema])),
      required: inQuery.filter(({ required }) => required).map(({ name }) => name),
    }),
  ].map((fields) => `?${new URLSearchParams(textFields(fields)).toString()}`);

  const [mediaType, { schema }] = Object.entries(requestBody?.content ?? { none: {} })[0];
  const fileField = Object.entries(schema?.properties ?? {}).find(
    ([, field]) => (field.items ?? field).contentMediaType,
  )?.[0];
  // A control byte in its name would break the form itself, before any field is read.
  const file = { bytes: situation.file ?? photoFile().bytes, name: HOSTILE_TEXT.replace(/\p{Cc}/gu, '') };
  const encode = (fields) =>
    mediaType === 'multipart/form-data'
      ? form({ [fileField]: file, ...Object.fromEntries(textFields(fields)) })
      : fields;
  const bodies = schema ? [...oneFieldWrong(schema, situation.fields)] : [undefined];

  for (const query of queries) yield { url: usualPath + query, body: encode(bodies[0]) };
  if (path.includes('{'))
    for (const value of wrongPathValues) yield { url: pathWith(value) + queries[0], body: encode(bodies[0]) };
  if (!schema) return;
  for (const body of [...bodies.map(encode), [], { big: 'x'.repeat(1024 * 1024) }])
    yield { url: usualPath + queries[0], body };
}

/** Each route gets a seeded share of its requests. HOSTILE_REQUESTS=100000 sends them all. */
function seededChoice(requests) {
  const dice = createDice(1);
  return requests.filter((_request, index) => index === 0 || dice.chance(REQUESTS_A_ROUTE / requests.length));
}

// These need what lies outside the test, such as a folder, a printer or a set-up token, and so refuse every request.
const NEVER_ACCEPTS =
  /register|recover$|backups\/|print$|model\/test|places\/details|monitoring\/resolve|road\/agree|pairing$/;

// These take a backup or a checkpoint, which SQLite cannot do inside a transaction.
const CANNOT_BE_TAKEN_BACK = /backups|imports|monitoring|diagnostics/;

test.each(await readOperations())(
  '$method $path takes hostile input without a crash or a partial write',
  async (operation) => {
    const { method, path } = operation;
    const situation = situationFor(operation);
    await using company = await companyWithRecords();
    await situation.prepare?.(company);
    const sqlite = company.server.services.db.$client;
    const tables = RECORD_TABLES.map((table) => sqlite.prepare(`select * from ${table}`).raw());
    const records = () => JSON.stringify(tables.map((table) => table.all()));

    const statuses = [];
    for (const { url, body } of seededChoice([...requestsFor(operation, situation)])) {
      // Each request is taken back, or the first to succeed would leave the rest nothing but "already done".
      if (!CANNOT_BE_TAKEN_BACK.test(path)) sqlite.exec('begin');
      const before = records();
      const reply = await company.admin.request(method, url, body);
      const sent = `${url} ${JSON.stringify(body instanceof FormData ? [...body] : body)}`.slice(0, 600);

      expect(reply.status, sent).not.toBe(500);
      expect(reply.headers.has('X-Injected'), sent).toBe(false);
      if (reply.status >= 400) expect(records(), sent).toBe(before);
      if (sqlite.inTransaction) sqlite.exec('rollback');
      statuses.push(reply.status);
    }
    // User 1 is the caller, who cannot be deleted.
    const isSelf = `${method} ${path}` === 'DELETE /api/users/{id}';
    const takesFields = operation.requestBody && !NEVER_ACCEPTS.test(path) && !isSelf;
    if (takesFields) expect(statuses[0], 'the usual request, which may need a situation').toBeLessThan(300);
    expect((await company.anonymous().get('/api/health')).status).toBe(200);
  },
);
