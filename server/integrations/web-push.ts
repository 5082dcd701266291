import type { SendOutcome } from '../senders.ts';

const TIMEOUT_MS = 8000;

/** The services of Chrome, Safari, Firefox and Edge. */
const browserMakers =
  /^(fcm\.googleapis\.com|.+\.push\.apple\.com|.+\.push\.services\.mozilla\.com|.+\.notify\.windows\.com)$/;

/** A phone names the address that this PC will call, so it must not be able to name just any. */
export function isPushService(endpoint: string, ownServiceUrl: string | null) {
  const url = URL.parse(endpoint);
  if (!url || url.username || url.password) return false;
  if (ownServiceUrl && url.origin === URL.parse(ownServiceUrl)?.origin) return true;
  return url.protocol === 'https:' && url.port === '' && browserMakers.test(url.hostname);
}

// Loaded late: most companies call nothing.
export const makePushKeys = async () => (await import('web-push')).generateVAPIDKeys();

type Push = {
  subscription: { endpoint: string; p256dh: string; auth: string };
  sender: { subject: string; publicKey: string; privateKey: string };
  text: string;
  /** How long the service keeps it for a phone that has no signal. */
  keepSeconds: number;
};

/** `gone`: the phone has ended this subscription. */
export async function sendPush({ subscription, sender, text, keepSeconds }: Push): Promise<SendOutcome | 'gone'> {
  const [{ generateRequestDetails }, { Client }] = await Promise.all([import('web-push'), import('undici')]);
  const { endpoint, p256dh, auth } = subscription;
  // With a topic, a phone that was out of reach gets only the newest.
  const options = { vapidDetails: sender, TTL: keepSeconds, urgency: 'high', topic: 'stops' } as const;
  const { headers, body } = generateRequestDetails({ endpoint, keys: { p256dh, auth } }, text, options);

  const { origin, pathname, search } = new URL(endpoint);
  const client = new Client(origin, { connectTimeout: TIMEOUT_MS, headersTimeout: TIMEOUT_MS });
  let didConnect = false;
  client.once('connect', () => (didConnect = true));
  try {
    const reply = await client.request({ method: 'POST', path: pathname + search, headers, body });
    reply.body.on('error', () => undefined).destroy();
    return outcomeOf(reply.statusCode, Number(reply.headers['retry-after']));
  } catch {
    return didConnect
      ? { status: 'unknown', problem: 'outbound.push.noAnswer' }
      : { status: 'waiting', problem: 'outbound.push.unreachable' };
  } finally {
    await client.destroy();
  }
}

function outcomeOf(status: number, retryAfterSeconds: number): SendOutcome | 'gone' {
  if (status >= 200 && status < 300) return { status: 'sent' };
  if (status === 404 || status === 410) return 'gone';
  if (status !== 429 && status < 500) {
    return { status: 'failed', problem: { key: 'outbound.push.refused', values: { status } } };
  }
  const retryAfterMs = retryAfterSeconds * 1000 || 0;
  return { status: 'waiting', problem: { key: 'outbound.push.busy', values: { status } }, retryAfterMs };
}
