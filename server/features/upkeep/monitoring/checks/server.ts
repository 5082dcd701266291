import { counted, type Check } from '#server/checks.ts';
import { lastMinutes, memoryMegabytes, RECENT_MINUTES } from '../meter.ts';

const HIGH_MEMORY_MEGABYTES = 1500;
const MANY_STALLS = 3;
const MANY_SLOW_REQUESTS = 5;
const LARGE_SLOW_SHARE = 0.05;
const MANY_ERRORS = 10;
const MANY_FAILED_SIGN_INS = 10;
const HOUR_MINUTES = 60;

const speedCheckDefaults = {
  category: 'performance',
  link: '/monitoring#traffic',
  symptoms:
    /slow|freez|froze|\bhang|\blag|memory|time.?out|lent[oa]|lentitud|congela|\btraba(n|d[oa])?\b|tarda|memoria/,
  minutesToFix: 10,
} as const;

export const serverChecks: Check[] = [
  {
    ...speedCheckDefaults,
    id: 'memory',
    measure() {
      const megabytes = memoryMegabytes();
      return { figures: { megabytes }, finding: megabytes > HIGH_MEMORY_MEGABYTES && { severity: 'medium' } };
    },
  },
  {
    ...speedCheckDefaults,
    id: 'stalls',
    measure(services) {
      const { sum, max } = lastMinutes(services, RECENT_MINUTES);
      const total = sum('stalls');
      return {
        figures: { total, longestMs: max('longestDelayMs') },
        finding: total >= MANY_STALLS && { severity: 'medium', count: total },
      };
    },
  },
  {
    ...speedCheckDefaults,
    id: 'slowRequests',
    measure(services) {
      const { sum, averageMs } = lastMinutes(services, RECENT_MINUTES);
      const [slow, total] = [sum('slowRequests'), sum('timedRequests')];
      if (averageMs === null) return { isIdle: true, note: 'monitoring.checks.slowRequests.none' };
      return {
        figures: { slow, total, averageMs },
        finding: slow >= Math.max(MANY_SLOW_REQUESTS, total * LARGE_SLOW_SHARE) && { severity: 'medium', count: slow },
      };
    },
  },
  {
    id: 'errors',
    category: 'performance',
    link: '/monitoring#report',
    symptoms: /error|crash|went wrong|salio mal/,
    minutesToFix: 15,
    measure(services) {
      const total = lastMinutes(services, HOUR_MINUTES).sum('errors');
      return counted(total, { severity: total >= MANY_ERRORS ? 'high' : 'medium' });
    },
  },
  {
    id: 'signIns',
    category: 'authentication',
    link: '/users',
    symptoms: /(sign|log)(ging|ing)?.?in\b|password|locked|sesion|contrasena|\bentrar|bloquead/,
    minutesToFix: 5,
    measure(services) {
      const total = lastMinutes(services, HOUR_MINUTES).sum('failedSignIns');
      return { figures: { total }, finding: total >= MANY_FAILED_SIGN_INS && { severity: 'medium', count: total } };
    },
  },
];
