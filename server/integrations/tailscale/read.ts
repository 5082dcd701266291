import { z } from 'zod';
import type { Served, TailscaleFacts, Trouble } from '#shared/rules/dispatch/road.ts';
import { runTailscale, type Caller } from './run.ts';

// Go writes an empty list or map as null, or leaves it out.
const mapOf = <Value extends z.ZodType>(value: Value) => z.record(z.string(), value).nullish();

const status = z.object({
  BackendState: z.string(),
  AuthURL: z.string().nullish(),
  Health: z.array(z.string()).nullish(),
  Self: z
    .object({
      DNSName: z.string().regex(/^[a-z\d.-]*$/i),
      KeyExpiry: z.iso.datetime({ offset: true }).nullish(),
      CapMap: mapOf(z.unknown()),
    })
    .nullish(),
});

const ports = mapOf(z.object({ TCPForward: z.string().optional() }));
const handler = z.object({ Proxy: z.string().optional(), Path: z.string().optional() });
const serveConfig = z.looseObject({
  TCP: ports,
  /** By `name:port`, then by path. */
  Web: mapOf(z.object({ Handlers: mapOf(handler) })),
  AllowFunnel: mapOf(z.boolean()),
  /** What someone runs in a terminal just now. */
  Foreground: mapOf(z.object({ TCP: ports })),
});
export type ServeConfig = z.infer<typeof serveConfig>;

export type Reading = TailscaleFacts & { config: ServeConfig };

async function ask<Answer>(caller: Caller, args: string[], schema: z.ZodType<Answer>) {
  const { output, trouble } = await runTailscale(caller, args);
  if (trouble) return { trouble };
  try {
    return { answer: schema.parse(JSON.parse(output)) };
  } catch {
    return { trouble: { problem: 'unreadable' } satisfies Trouble };
  }
}

/** Changes nothing. */
export async function readTailscale(caller: Caller): Promise<Reading | Trouble> {
  const node = await ask(caller, ['status', '--json'], status);
  if (node.trouble) return node.trouble;
  const { BackendState: state, AuthURL, Health, Self } = node.answer;

  const serving =
    state === 'Running' ? await ask(caller, ['funnel', 'status', '--json'], serveConfig.nullable()) : undefined;
  if (serving?.trouble) return serving.trouble;
  const config = serving?.answer ?? {};

  const name = (Self?.DNSName ?? '').replace(/\.$/, '').toLowerCase();
  return {
    state,
    health: Health ?? [],
    signInLink: AuthURL || undefined,
    name,
    capabilities: Object.keys(Self?.CapMap ?? {}),
    keyExpiresAt: Self?.KeyExpiry ? new Date(Self.KeyExpiry).toISOString() : undefined,
    served: servedAt(config, `${name}:443`),
    config,
  };
}

/** The name, present or former, under which Funnel leads to one of `ports`. */
export function nameOpenTo({ config }: Reading, ports: (number | undefined)[]) {
  const names = Object.keys(config.Web ?? {}).flatMap((place) => /^(.+):443$/.exec(place)?.[1] ?? []);
  return names.find((name) => {
    const { port, isPublic } = servedAt(config, `${name}:443`);
    return isPublic && port !== undefined && ports.includes(port);
  });
}

export function servedAt({ TCP, Web, AllowFunnel, Foreground }: ServeConfig, place: string): Served {
  const served: Served = { others: [], isPublic: AllowFunnel?.[place] === true };
  for (const [path, { Proxy: target, Path: folder }] of Object.entries(Web?.[place]?.Handlers ?? {})) {
    const port = /^http:\/\/(?:127\.0\.0\.1|localhost):(\d+)\/?$/.exec(target ?? '')?.[1];
    if (path === '/' && port) served.port = Number(port);
    else served.others.push(`${path} ${target ?? folder ?? ''}`.trim());
  }
  const forward = TCP?.['443']?.TCPForward;
  if (forward) served.others.push(`tcp://${forward}`);
  if (Object.values(Foreground ?? {}).some((session) => session.TCP?.['443'])) served.others.push('tailscale serve');
  return served;
}
