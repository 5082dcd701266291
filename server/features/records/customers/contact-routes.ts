import { z } from 'zod';
import { idParams, okReply, pageQuery } from '#shared/schemas/fields.ts';
import { contactInput, contactParams, contactRecord } from '#shared/schemas/records/customers.ts';
import type { Context } from '#server/context.ts';
import { paged, wholeList } from '#server/http/paging.ts';
import { success } from '#server/http/reply.ts';
import { route } from '#server/http/route.ts';
import { contactsOf, findContact } from './find-contacts.ts';
import { requireCustomer } from './find-customers.ts';
import { addContact, deleteContact, updateContact } from './save-contact.ts';

const editedContact = ({ context: { db }, params }: { context: Context; params: z.infer<typeof contactParams> }) =>
  findContact(db, requireCustomer(db, params.id).id, params.contactId);

export const contactRoutes = [
  route({
    method: 'get',
    path: '/customers/:id/contacts',
    summary: "A customer's contacts, oldest first",
    permission: 'desk.read',
    params: idParams,
    query: pageQuery,
    reply: z.array(contactRecord),
    handle(call) {
      const { db } = call.context;
      return paged(call, wholeList(contactsOf(db, requireCustomer(db, call.params.id).id)));
    },
  }),
  route({
    method: 'post',
    path: '/customers/:id/contacts',
    summary: 'Add a contact',
    permission: 'dispatch.write',
    params: idParams,
    body: contactInput,
    reply: contactRecord,
    status: 201,
    changes: ['customers'],
    handle: ({ context, params, body }) => addContact(context, params.id, body),
  }),
  route({
    method: 'put',
    path: '/customers/:id/contacts/:contactId',
    summary: 'Change a contact',
    permission: 'dispatch.write',
    params: contactParams,
    body: contactInput.partial(),
    reply: contactRecord,
    changes: ['customers'],
    edits: editedContact,
    handle: ({ context, params, body }) => updateContact(context, params.id, params.contactId, body),
  }),
  route({
    method: 'delete',
    path: '/customers/:id/contacts/:contactId',
    summary: 'Delete a contact',
    permission: 'dispatch.write',
    params: contactParams,
    reply: okReply,
    changes: ['customers'],
    edits: editedContact,
    handle({ context, params }) {
      deleteContact(context, params.id, params.contactId);
      return success;
    },
  }),
];
