import type { Text } from '#shared/texts.ts';
import { OutsideError } from '#server/integrations/fetch-json.ts';
import type { Services } from '#server/services.ts';
import type { OutsideService } from '../features/upkeep/monitoring/meter.ts';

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
