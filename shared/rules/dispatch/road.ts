import type { RoadStatus, RoadStep } from '../../schemas/dispatch/road.ts';
import { DAY_MS, MINUTE_MS } from '../../values/durations.ts';
import { parseUrl } from '../../values/parse-url.ts';

const DNS_DELAY_MS = 10 * MINUTE_MS;

/** Why the program gave no answer, with its own words. */
export type Trouble = {
  problem: 'unavailable' | 'notInstalled' | 'notRunning' | 'noPermission' | 'unreadable' | 'refused';
  said?: string;
};

/** What Tailscale serves on port 443 of this PC's name. */
export type Served = {
  /** The local port that `/` is passed to. */
  port?: number;
  /** Anything else there, which Funnel would put on the internet too. */
  others: string[];
  isPublic: boolean;
};

export type TailscaleFacts = {
  state: string;
  health: string[];
  signInLink?: string;
  /** Without the last dot. Empty while it has none. */
  name: string;
  capabilities: string[];
  keyExpiresAt?: string;
  served: Served;
};

export type OutsideResult = 'reached' | 'notInDns' | 'noResolver' | 'noAnswer' | 'tlsFails' | 'otherServer';

export type RoadFacts = {
  tailscale: TailscaleFacts | Trouble;
  settings: { publicUrl: string | null; publicAccess: 'open' | 'paired' };
  /** Once the set-up has put an address in the settings: its name, and the port that Funnel was last seen to use. */
  held?: { name: string; port?: number };
  tunnelPort?: number;
  /** What came of the last command, if it did not move things on. */
  attempt?: { link?: string; trouble?: Trouble };
  outside?: { result: OutsideResult; openForMs: number };
};

export type NextStep = Pick<RoadStatus, 'step' | 'subject' | 'link' | 'messages'>;

export const addressOf = (name: string) => `https://${name}`;

export const isFunnelApproved = ({ capabilities }: TailscaleFacts) =>
  capabilities.includes('https') && capabilities.includes('funnel');

/** The steps at which a command can help, if an admin has asked for the set-up. */
export const commandAt: Partial<Record<RoadStep, 'connect' | 'openFunnel'>> = {
  signIn: 'connect',
  disconnected: 'connect',
  approveFunnel: 'openFunnel',
  portMoved: 'openFunnel',
  closed: 'openFunnel',
};

const stepOfState = new Map<string, RoadStep>([
  ['NoState', 'starting'],
  ['Starting', 'starting'],
  ['NeedsLogin', 'signIn'],
  ['NeedsMachineAuth', 'approvePc'],
  ['Stopped', 'disconnected'],
  ['InUseOtherUser', 'noPermission'],
]);

export const plainStep = (step: RoadStep): NextStep => ({ step, subject: null, link: null, messages: [] });

const troubleStep = ({ problem, said }: Trouble) => ({ ...plainStep(problem), messages: said ? [said] : [] });

function httpsOnly(link = '') {
  const url = parseUrl(link);
  return url?.protocol === 'https:' ? url.href : null;
}

/** The one thing to do next. `checking` means that only the test from outside is missing. */
export function nextStep(facts: RoadFacts): NextStep {
  const { tailscale, attempt } = facts;
  if ('problem' in tailscale) return troubleStep(tailscale);

  const { step, subject = null } = firstObstacle(facts, tailscale) ?? { step: stepFromOutside(facts, tailscale) };
  const next = { step, subject, link: null, messages: tailscale.health };
  if (!commandAt[step]) return next;

  if (step === 'signIn' && tailscale.signInLink) return { ...next, link: httpsOnly(tailscale.signInLink) };
  if (attempt?.trouble?.said) return troubleStep(attempt.trouble);
  const waitsForOwner = step === 'signIn' || step === 'approveFunnel';
  if (attempt && (attempt.trouble || !waitsForOwner)) return { ...next, step: 'refused' };
  return { ...next, link: httpsOnly(attempt?.link) };
}

function firstObstacle(
  { settings, held, tunnelPort }: RoadFacts,
  tailscale: TailscaleFacts,
): { step: RoadStep; subject?: string } | undefined {
  const { state, name, served } = tailscale;
  if (state !== 'Running') {
    const step = stepOfState.get(state);
    return step ? { step } : { step: 'unknownState', subject: state };
  }
  if (!name) return { step: 'noName' };
  const address = addressOf(name);
  if (held && held.name !== name) return { step: 'renamed', subject: address };

  const isOurs = served.port === undefined || served.port === tunnelPort || served.port === held?.port;
  const others = isOurs ? served.others : [`127.0.0.1:${served.port}`, ...served.others];
  if (others.length > 0) return { step: 'portTaken', subject: others.join(', ').slice(0, 120).trim() };

  if (!held && settings.publicUrl !== null) {
    if (parseUrl(settings.publicUrl)?.origin !== address) return { step: 'otherAddress', subject: address };
    if (settings.publicAccess === 'open') return { step: 'mustPair', subject: address };
  }
  // The port opens only once there is an address.
  if (held && tunnelPort === undefined) return { step: 'portClosed' };
  if (!isFunnelApproved(tailscale)) return { step: 'approveFunnel' };
  if (!held || !served.isPublic || served.port === undefined) return { step: 'closed' };
  return served.port === tunnelPort ? undefined : { step: 'portMoved' };
}

function stepFromOutside({ outside }: RoadFacts, { health }: TailscaleFacts): RoadStep {
  if (!outside) return 'checking';
  const { result, openForMs } = outside;
  if (result === 'reached') return 'working';
  if (result === 'notInDns' && openForMs < DNS_DELAY_MS) return 'notInDnsYet';
  // Tailscale warns of harmless things too, so its warnings count only when they may explain a silence.
  return result === 'noAnswer' && health.length > 0 ? 'unhealthy' : result;
}

/** A key that will expire is always worth a word, and a louder one as the day nears. */
export function keyWarning(expiresAt: string, now: Date) {
  const days = Math.max(0, Math.ceil((Date.parse(expiresAt) - now.getTime()) / DAY_MS));
  return { days, severity: days <= 7 ? 'critical' : days <= 30 ? 'high' : 'low' } as const;
}
