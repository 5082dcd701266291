import { z } from 'zod';
import { idParams, okReply, pageQuery } from '#shared/schemas/fields.ts';
import { driverRecord, passwordInput, userChanges, userInput, userRecord } from '#shared/schemas/platform/users.ts';
import { paged, wholeList } from '#server/http/paging.ts';
import { success } from '#server/http/reply.ts';
import { route } from '#server/http/route.ts';
import { listDrivers, listUsers, requireUser, toUserRecord } from './find-users.ts';
import { forgetFailures, hashPassword } from './passwords.ts';
import { createUser, deleteUser, setPassword, updateUser } from './save-user.ts';

export const userRoutes = [
  route({
    method: 'get',
    path: '/drivers',
    summary: 'Those to whom a job can be assigned: drivers, and desk users who also drive',
    permission: 'desk.read',
    query: pageQuery,
    reply: z.array(driverRecord),
    handle: (call) =>
      paged(call, wholeList(listDrivers(call.context.db).map(({ id, name, username }) => ({ id, name, username })))),
  }),
  route({
    method: 'get',
    path: '/users',
    summary: 'List users',
    permission: 'admin.manage',
    query: pageQuery,
    reply: z.array(userRecord),
    handle: (call) => paged(call, wholeList(listUsers(call.context.db).map(toUserRecord))),
  }),
  route({
    method: 'post',
    path: '/users',
    summary: 'Add a user',
    permission: 'admin.manage',
    body: userInput,
    reply: userRecord,
    status: 201,
    changes: ['users'],
    prepare: ({ body }) => hashPassword(body.password),
    handle: ({ context, body }, passwordHash) => createUser(context, { ...body, passwordHash }),
  }),
  route({
    method: 'patch',
    path: '/users/:id',
    summary: "Change a user's name, phone number, role or whether they also drive",
    permission: 'admin.manage',
    waitsForImport: true,
    params: idParams,
    body: userChanges,
    reply: userRecord,
    changes: ['users'],
    edits: ({ context, params }) => toUserRecord(requireUser(context.db, params.id)),
    handle: ({ context, params, body }) => updateUser(context, params.id, body),
  }),
  route({
    method: 'patch',
    path: '/users/:id/password',
    summary: "Set a user's password, which ends their sessions",
    permission: 'admin.manage',
    params: idParams,
    body: passwordInput,
    reply: z.object({ message: z.string() }),
    changes: ['users'],
    prepare: ({ body }) => hashPassword(body.newPassword),
    handle({ context, services, params, t }, passwordHash) {
      setPassword(context, params.id, passwordHash);
      forgetFailures(services, requireUser(context.db, params.id).username);
      return { message: t('cli.passwordChanged') };
    },
  }),
  route({
    method: 'delete',
    path: '/users/:id',
    summary: 'Delete a user. Their open jobs become unassigned',
    permission: 'admin.manage',
    waitsForImport: true,
    params: idParams,
    reply: okReply,
    changes: ['users'],
    edits: ({ context, params }) => toUserRecord(requireUser(context.db, params.id)),
    handle({ context, params }) {
      deleteUser(context, params.id);
      return success;
    },
  }),
];
