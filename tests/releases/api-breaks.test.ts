import { beforeAll, expect, test } from 'vitest';
import { startTestCompany } from '../support/company.ts';
import { apiBreaks } from './api-breaks.ts';

let published;
beforeAll(async () => {
  await using company = await startTestCompany({ setUp: false });
  published = await company.anonymous().ok.get('/api/openapi.json');
});

function breaksAfter(change) {
  const changed = structuredClone(published);
  const { get: list, post: create } = changed.paths['/api/customers'];
  change({
    ...changed,
    list,
    create,
    sent: create.requestBody.content['application/json'].schema,
    listed: list.responses[200].content['application/json'].schema.items,
  });
  return apiBreaks(published, changed);
}

test.each([
  ['GET /api/stats is gone', ({ paths }) => delete paths['/api/stats']],
  ['GET /api/health is closed to the public', ({ paths }) => (paths['/api/health'].get['x-roles'] = ['admin'])],
  ['is closed to dispatcher', ({ create }) => (create['x-roles'] = ['admin', 'staff'])],
  ['no longer answers 201', ({ create }) => (create.responses = { 200: create.responses[201] })],
  ['query.search is gone', ({ list }) => (list.parameters = list.parameters.filter(({ name }) => name !== 'search'))],
  ['body.email is gone', ({ sent }) => delete sent.properties.email],
  ['body.email became required', ({ sent }) => sent.required.push('email')],
  ['body.name has a tighter maxLength', ({ sent }) => (sent.properties.name = { type: 'string', maxLength: 5 })],
  ['body.name no longer takes', ({ sent }) => (sent.properties.name = { type: 'string', enum: ['Only'] })],
  ['reply[].phone is gone', ({ listed }) => delete listed.properties.phone],
  ['reply[].name may be left out', ({ listed }) => (listed.required = ['id'])],
  ['reply[].id changed its type', ({ listed }) => (listed.properties.id = { type: 'string' })],
  ['reply[].name changed its type', ({ listed }) => (listed.properties.name = { type: ['string', 'null'] })],
  ['not_found is gone', ({ components }) => (components.schemas.Error.properties.code.enum = [])],
])('finds that %s', (expected, change) => {
  expect(breaksAfter(change)).toContainEqual(expect.stringContaining(expected));
});

test('new routes, optional fields and roles break nothing', () => {
  const breaks = breaksAfter(({ paths, list, create, sent, listed }) => {
    paths['/api/haulers'] = { get: list };
    create['x-roles'].push('office');
    sent.properties.nickname = { type: 'string' };
    listed.properties.nickname = { type: 'string' };
    listed.required.push('nickname');
  });
  expect(breaks).toEqual([]);
});
