import { devices, deviceSessions, pairingCodes } from '#server/db/schema/pairing.ts';
import type { Feature } from '#server/feature.ts';
import { pairingRoutes } from './routes.ts';

export { keepPairingAsItIs } from './after-restore.ts';
export { listDevices, revokeDevice } from './devices.ts';
export { pairingGate } from './gate.ts';
export { runId } from './run-id.ts';

export const pairingFeature = {
  routes: pairingRoutes,
  tables: [
    { table: devices, isArchived: false },
    { table: deviceSessions, isArchived: false },
    { table: pairingCodes, isArchived: false },
  ],
} satisfies Feature;
