import type { Settings } from '#shared/schemas/platform/settings.ts';
import type { Severity } from '#shared/schemas/upkeep/monitoring.ts';
import type { Text } from '#shared/texts.ts';
import { OutsideError } from '#server/integrations/fetch-json.ts';
import { counted, idle, type Check } from '../checks.ts';
import { readSettings } from '../db/settings.ts';
import { oncePer } from '../once-per.ts';
import type { Services, Signals } from '../services.ts';

type OutsideService = Signals['outsideCall'][0]['service'];

/** Gives the failure of a call instead of throwing it, and tells monitoring how it went. */
export async function callOutside<Value>(
  { signals, stopping }: Services,
  service: OutsideService,
  call: () => Promise<Value>,
) {
  try {
    const value = await call();
    signals.emit('outsideCall', { service });
    return value;
  } catch (error) {
    if (!(error instanceof OutsideError)) throw error;
    if (!stopping.aborted) signals.emit('outsideCall', { service, problem: error.message });
    return error;
  }
}

export function problemText(service: 'Samsara' | 'Photon' | 'Google', { problem, status }: OutsideError): Text {
  return { key: `integrations.problems.${problem}`, values: { service, status } };
}

/** Since the server started. A service that has not been called has no entry. */
const failuresInARow = oncePer((_services: Services) => new Map<OutsideService, number>());

export function countOutsideCalls(services: Services) {
  const failures = failuresInARow(services);
  services.signals.on('outsideCall', ({ service, problem }) => {
    failures.set(service, problem ? (failures.get(service) ?? 0) + 1 : 0);
  });
}

type Connection = Pick<Check, 'link' | 'symptoms'> & {
  id: OutsideService;
  severity: Severity;
  isSetUp: (settings: Settings) => boolean;
};

/** Judges the calls that people's work makes anyway. Monitoring itself never calls out. */
export function connectionCheck({ isSetUp, severity, ...connection }: Connection): Check {
  return {
    ...connection,
    category: 'integrations',
    minutesToFix: 10,
    measure(services) {
      if (!isSetUp(readSettings(services.db))) return idle('notInUse');
      const failures = failuresInARow(services).get(connection.id);
      return failures === undefined ? idle('notYet') : counted(failures, { severity });
    },
  };
}
