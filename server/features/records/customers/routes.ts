import { z } from 'zod';
import { idParams, okReply } from '#shared/schemas/fields.ts';
import {
  accountInput,
  customerChanges,
  customerInput,
  customerQuery,
  customerRecord,
  similarQuery,
} from '#shared/schemas/records/customers.ts';
import type { Context } from '#server/context.ts';
import { paged } from '#server/http/paging.ts';
import { success } from '#server/http/reply.ts';
import { route } from '#server/http/route.ts';
import { fieldsBeside, requireAllowedFields } from './allowed-fields.ts';
import { requireCustomer, requireSuccessor } from './find-customers.ts';
import { findSimilarCustomers, listCustomers } from './list-customers.ts';
import { toCustomerRecord } from './records.ts';
import { createCustomer, deleteCustomer, updateCustomer } from './save-customer.ts';

const shownCustomer = ({ context, params }: { context: Context; params: { id: number } }) =>
  toCustomerRecord(context.db, requireCustomer(context.db, params.id));

export const customerRoutes = [
  route({
    method: 'get',
    path: '/customers',
    summary: 'List customers, or search their names, phones, e-mail, addresses and contacts',
    permission: 'desk.read',
    query: customerQuery,
    reply: z.array(customerRecord),
    handle: (call) => paged(call, listCustomers(call.context.db, call.query.search)),
  }),
  route({
    method: 'get',
    path: '/customers/similar',
    summary: 'The few customers who may be the one with this name, phone or e-mail',
    permission: 'desk.read',
    query: similarQuery,
    reply: z.array(customerRecord),
    handle: ({ context, query }) => findSimilarCustomers(context.db, query),
  }),
  route({
    method: 'get',
    path: '/customers/:id',
    summary: 'One customer',
    permission: 'desk.read',
    params: idParams,
    reply: customerRecord,
    handle: shownCustomer,
  }),
  route({
    method: 'get',
    path: '/customers/:id/successor',
    summary: 'The customer into whom this one was merged',
    permission: 'desk.read',
    params: idParams,
    reply: customerRecord,
    handle: ({ context: { db }, params }) => toCustomerRecord(db, requireSuccessor(db, params.id)),
  }),
  route({
    method: 'post',
    path: '/customers',
    summary: 'Add a customer, with its sites if they are sent',
    permission: 'dispatch.write',
    body: customerInput,
    reply: customerRecord,
    status: 201,
    changes: ['customers'],
    handle: ({ context, body }) => toCustomerRecord(context.db, createCustomer(context, body)),
  }),
  route({
    method: 'put',
    path: '/customers/:id',
    summary: 'Change the fields that are sent. The office role may send only billing fields',
    permission: 'customers.edit',
    waitsForImport: (body) => Boolean(body.sites?.length || body.removedSiteIds?.length),
    params: idParams,
    body: customerChanges,
    reply: customerRecord,
    changes: ['customers'],
    edits: shownCustomer,
    handle({ context, params, body }) {
      requireAllowedFields(context.actor, fieldsBeside(accountInput, body));
      return toCustomerRecord(context.db, updateCustomer(context, params.id, body));
    },
  }),
  route({
    method: 'delete',
    path: '/customers/:id',
    summary: 'Delete a customer with no open job and no box on site',
    permission: 'admin.manage',
    waitsForImport: true,
    params: idParams,
    reply: okReply,
    changes: ['customers'],
    edits: shownCustomer,
    handle({ context, params }) {
      deleteCustomer(context, params.id);
      return success;
    },
  }),
];
