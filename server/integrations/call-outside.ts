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
  kind?: string,
) {
  try {
    const value = await call();
    signals.emit('outsideCall', { service, kind });
    return value;
  } catch (error) {
    if (!(error instanceof OutsideError)) throw error;
    if (!stopping.aborted) signals.emit('outsideCall', { service, kind, problem: error.message });
    return error;
  }
}

export function problemText(
  service: 'Samsara' | 'Photon' | 'Google' | 'Census Geocoder',
  { problem, status }: OutsideError,
): Text {
  return { key: `integrations.problems.${problem}`, values: { service, status } };
}

const tallies = oncePer(
  (_services: Services) => new Map<OutsideService, { settings: string; failures: Map<string | undefined, number> }>(),
);

/** For each kind of call, so that one that works cannot hide another. It starts afresh with other settings. */
function failuresInARow(services: Services, service: OutsideService) {
  const settings = JSON.stringify(readSettings(services.db)[service]);
  let tally = tallies(services).get(service);
  if (tally?.settings !== settings) tally = { settings, failures: new Map() };
  tallies(services).set(service, tally);
  return tally.failures;
}

export function failingCalls(services: Services, service: OutsideService) {
  return [...failuresInARow(services, service)].flatMap(([kind, failures]) => (failures > 0 ? [kind] : []));
}

export function countOutsideCalls(services: Services) {
  services.signals.on('outsideCall', ({ service, kind, problem }) => {
    if (services.stopping.aborted) return;
    const failures = failuresInARow(services, service);
    failures.set(kind, problem ? (failures.get(kind) ?? 0) + 1 : 0);
  });
}

type Connection = Pick<Check, 'link' | 'symptoms'> &
  Required<Pick<Check, 'onResolve'>> & {
    id: OutsideService;
    severity: Severity;
    isSetUp: (settings: Settings) => boolean;
  };

/** Judges the calls that people's work makes anyway. Monitoring calls out only when someone presses Resolve. */
export function connectionCheck({ isSetUp, severity, ...connection }: Connection): Check {
  return {
    ...connection,
    category: 'integrations',
    minutesToFix: 10,
    measure(services) {
      if (!isSetUp(readSettings(services.db))) return idle('notInUse');
      const failures = [...failuresInARow(services, connection.id).values()];
      return failures.length === 0 ? idle('notYet') : counted(Math.max(...failures), { severity });
    },
  };
}
