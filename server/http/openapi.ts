import { z } from 'zod';
import { errorCatalogue } from '#shared/errors.ts';
import { rolesWith } from '#shared/permissions.ts';
import { version } from '../package-root.ts';
import { seenInput } from './clashes.ts';
import { route, type Route } from './route.ts';

const errorBody = z.object({
  code: z.enum(Object.keys(errorCatalogue)),
  message: z.string(),
  fields: z.record(z.string(), z.string()).optional(),
  current: z.record(z.string(), z.unknown()).nullable().optional(),
});

export function openApiRoute(featureRoutes: Route[]) {
  let document: object | undefined;
  const self: Route = route({
    method: 'get',
    path: '/openapi.json',
    summary: 'This document',
    permission: 'public',
    reply: z.unknown(),
    handle: () => (document ??= describeApi([...featureRoutes, self])),
  });
  return self;
}

function describeApi(routes: Route[]) {
  const paths: Record<string, Record<string, unknown>> = {};
  for (const each of routes) {
    const path = `/api${each.path.replace(/:(\w+)/g, '{$1}')}`;
    paths[path] = { ...paths[path], [each.method]: describeOperation(each) };
  }
  return {
    openapi: '3.1.0',
    info: { title: 'Hauldesk', version },
    paths,
    components: {
      schemas: { Error: jsonSchema(errorBody, 'output') },
      securitySchemes: { session: { type: 'apiKey', in: 'cookie', name: 'hauldesk' } },
    },
  };
}

function describeAccess({ permission, opensTo }: Route) {
  if (permission === 'public') return {};
  const always = { security: [{ session: [] }], 'x-roles': rolesWith(permission) };
  if (!opensTo) return always;
  const roles = rolesWith(opensTo.permission);
  return {
    ...always,
    'x-roles-if-opened': roles,
    description: `While ${opensTo.setting} is on, these roles may call it: ${roles.join(', ')}.`,
  };
}

function describeOperation(described: Route) {
  const { summary, params, query, body, upload, edits, reply, status = 200 } = described;
  const replyContent =
    typeof reply === 'string' ? { [reply]: {} } : { 'application/json': { schema: jsonSchema(reply, 'output') } };
  return {
    summary,
    ...describeAccess(described),
    parameters: [...describeParameters(params, 'path'), ...describeParameters(query, 'query')],
    ...((body || upload || edits) && { requestBody: { content: describeBody(body ?? z.object({}), upload, edits) } }),
    responses: {
      [status]: { description: 'Success', content: replyContent },
      default: {
        description: 'Failure',
        content: { 'application/json': { schema: { $ref: '#/components/schemas/Error' } } },
      },
    },
  };
}

function describeParameters(schema: z.ZodType | undefined, place: 'path' | 'query') {
  if (!schema) return [];
  const { properties = {}, required = [] } = jsonSchema(schema, 'input');
  return Object.entries(properties).map(([name, property]) => ({
    name,
    in: place,
    required: place === 'path' || required.includes(name),
    schema: property,
  }));
}

function describeBody(body: z.ZodType, upload: Route['upload'], edits: Route['edits']) {
  const schema = jsonSchema(body, 'input');
  if (edits) schema.properties = { ...schema.properties, ...jsonSchema(seenInput, 'input').properties };
  if (!upload) return { 'application/json': { schema } };

  const file = { type: 'string', contentMediaType: 'application/octet-stream' };
  const files = upload.maxFiles ? { type: 'array', items: file, maxItems: upload.maxFiles } : file;
  return {
    'multipart/form-data': { schema: { ...schema, properties: { ...schema.properties, [upload.field]: files } } },
  };
}

function jsonSchema(schema: z.ZodType, io: 'input' | 'output') {
  const { $schema, ...described } = z.toJSONSchema(schema, {
    io,
    unrepresentable: 'any',
    // A later version may add fields to any reply.
    override({ jsonSchema: part }) {
      if (part.additionalProperties === false) delete part.additionalProperties;
    },
  });
  return described;
}
