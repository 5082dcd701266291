import { keyWarning } from '#shared/rules/dispatch/road.ts';
import { idle, type Check } from '#server/checks.ts';
import type { Services } from '#server/services.ts';
import { currentStep, progressOf } from './progress.ts';
import { heldAddress } from './saved-road.ts';

// One failure may be the office's internet blinking, or Tailscale starting after Hauldesk.
const FAILURES_TO_REPORT = 2;

/** They judge what the watch last found, and run nothing themselves. */
function roadCheck(id: Check['id'], measure: Check['measure']): Check {
  return {
    id,
    category: 'sync',
    link: '/phones',
    symptoms: /tailscale|funnel|road|phone|sync|ruta|calle|telefono|celular|sincron/,
    minutesToFix: 10,
    measure: (services, context) => (heldAddress(services) ? measure(services, context) : idle('notInUse')),
  };
}

const hasLooked = (services: Services) => progressOf(services).next !== undefined;

export const roadChecks = [
  roadCheck('roadReach', (services) => {
    const { step } = currentStep(services);
    const { failures, request } = progressOf(services);
    if (step === 'restored' || step === 'notStopped') {
      const fix = `road.checks.${step}` as const;
      return { note: `monitoring.checks.roadReach.${step}`, finding: { severity: 'high', fix } };
    }
    const isBeingSetUp = request && !heldAddress(services)?.openedAt;
    if (isBeingSetUp || step === 'checking' || step === 'notInDnsYet') return idle('notYet');
    // A new name has a check of its own.
    const isFailing = failures >= FAILURES_TO_REPORT && step !== 'renamed';
    return { figures: { total: failures }, finding: isFailing && { severity: 'high' } };
  }),
  roadCheck('roadKey', (services, { now }) => {
    const { keyExpiresAt } = progressOf(services);
    if (!keyExpiresAt) return hasLooked(services) ? { note: 'monitoring.checks.roadKey.never' } : idle('notYet');
    const { days, severity } = keyWarning(keyExpiresAt, now);
    return { figures: { days }, finding: { severity } };
  }),
  roadCheck('roadAddress', (services) => {
    if (!hasLooked(services)) return idle('notYet');
    if (currentStep(services).step !== 'renamed') return {};
    return { note: 'monitoring.checks.roadAddress.changed', finding: { severity: 'critical' } };
  }),
];
