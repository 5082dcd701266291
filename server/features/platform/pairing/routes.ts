import { z } from 'zod';
import { idParams, okReply, pageQuery } from '#shared/schemas/fields.ts';
import { codeInput, deviceRecord, pairingCode, pairingStatus, pairInput } from '#shared/schemas/platform/pairing.ts';
import { userRecord } from '#shared/schemas/platform/users.ts';
import { signedIn } from '#server/features/platform/auth/index.ts';
import { paged, wholeList } from '#server/http/paging.ts';
import { Reply, success } from '#server/http/reply.ts';
import { route } from '#server/http/route.ts';
import { makeCode } from './codes.ts';
import { knownDevice, listDevices, revokeDevice } from './devices.ts';
import { pairDevice } from './pair-device.ts';
import { isPairingOn, isPublic, publicOrigin } from './public-address.ts';
import { runId } from './run-id.ts';

export const pairingRoutes = [
  route({
    method: 'get',
    path: '/pairing',
    summary: 'Whether this address serves only paired devices, and whether the caller is one',
    permission: 'public',
    reply: pairingStatus,
    handle({ services, context: { db }, req }) {
      const [isOn, isOutside, device] = [isPairingOn(db), isPublic(db, req), knownDevice(db, req)];
      return {
        isRequired: isOn && isOutside,
        isPaired: device?.revokedAt === null,
        ...(device?.revokedAt && { isRevoked: true as const }),
        ...(isOn && !isOutside && { publicOrigin: publicOrigin(db) }),
        ...(!isOutside && services.hooks.settings.isAddressDown(services) && { isDown: true as const }),
        run: runId(services),
      };
    },
  }),
  route({
    method: 'post',
    path: '/pairing',
    summary: "Pair this device with a code from the office, and sign the code's user in",
    permission: 'public',
    body: pairInput,
    reply: userRecord,
    changes: ['phones'],
    handle: ({ services, body, req, res }) => signedIn(services.db, pairDevice(services, body, req, res)),
  }),
  route({
    method: 'post',
    path: '/pairing/codes',
    summary: "Make a one-time code that pairs a user's device. For another desk user, only an admin may",
    permission: 'dispatch.write',
    body: codeInput,
    reply: pairingCode,
    status: 201,
    handle({ context, body }) {
      const code = makeCode(context, body.userId);
      // A plain body would be stored with the request's idempotency key.
      return new Reply({ send: (res) => res.json(code) });
    },
  }),
  route({
    method: 'get',
    path: '/devices',
    summary: 'The paired devices',
    permission: 'dispatch.write',
    query: pageQuery,
    reply: z.array(deviceRecord),
    handle: (call) => paged(call, wholeList(listDevices(call.context.db))),
  }),
  route({
    method: 'post',
    path: '/devices/:id/revoke',
    summary: 'Shut a device out of the public address, and end its sessions',
    permission: 'dispatch.write',
    params: idParams,
    reply: okReply,
    changes: ['phones'],
    handle({ context, params }) {
      revokeDevice(context, params.id);
      return success;
    },
  }),
];
