import { Resolver } from 'node:dns/promises';
import { get } from 'node:https';
import { BlockList } from 'node:net';
import type { OutsideResult } from '#shared/rules/dispatch/road.ts';
import { systemCode } from '#server/system-errors.ts';
import type { TailscaleAccess } from './access.ts';

const MAX_ADDRESSES = 3;
const MAX_REPLY_LENGTH = 4096;

const tailscaleRange = new BlockList();
tailscaleRange.addSubnet('100.64.0.0', 10);

type Probe = { name: string; path: string; isOurReply: (body: string) => boolean };

/** Goes the way that a phone on the road would: public DNS, then that address, with the name for TLS. */
export async function testFromOutside(
  access: TailscaleAccess,
  probe: Probe,
  stopping: AbortSignal,
): Promise<OutsideResult> {
  const addresses = await publicAddresses(access, probe.name, stopping);
  stopping.throwIfAborted();
  if (!addresses) return 'noResolver';
  if (addresses.length === 0) return 'notInDns';

  const calls = addresses.slice(0, MAX_ADDRESSES).map((address) => call(access, address, probe, stopping));
  const results = await Promise.all(calls);
  stopping.throwIfAborted();
  return (['reached', 'otherServer', 'tlsFails'] as const).find((result) => results.includes(result)) ?? 'noAnswer';
}

/** Undefined when no public resolver could be asked. */
async function publicAddresses({ resolvers, timeLimitMs }: TailscaleAccess, name: string, stopping: AbortSignal) {
  const resolver = new Resolver({ timeout: Math.ceil(timeLimitMs / 8), tries: 2 });
  resolver.setServers(resolvers);
  const cancel = () => resolver.cancel();
  stopping.addEventListener('abort', cancel);
  try {
    const addresses = await resolver.resolve4(name);
    // Something on the way has answered in the resolver's place.
    return addresses.some((address) => tailscaleRange.check(address)) ? undefined : addresses;
  } catch (error) {
    return ['ENOTFOUND', 'ENODATA'].includes(systemCode(error) ?? '') ? [] : undefined;
  } finally {
    stopping.removeEventListener('abort', cancel);
  }
}

function call(access: TailscaleAccess, address: string, { name, path, isOurReply }: Probe, stopping: AbortSignal) {
  return new Promise<OutsideResult>((resolve) => {
    let failure: OutsideResult = 'noAnswer';
    const request = get({
      host: address,
      port: access.httpsPort,
      path,
      servername: name,
      headers: { Host: name },
      ca: access.authority,
      agent: false,
      signal: stopping,
    });
    const timer = setTimeout(() => finish(failure), access.timeLimitMs);
    function finish(result: OutsideResult) {
      resolve(result);
      clearTimeout(timer);
      request.destroy();
    }

    request.on('socket', (socket) =>
      socket.on('connect', () => (failure = 'tlsFails')).on('secureConnect', () => (failure = 'noAnswer')),
    );
    request.on('error', () => finish(failure));
    request.on('response', (response) => {
      // Funnel itself answers 502 when it cannot pass the call on.
      if ((response.statusCode ?? 0) >= 500) return finish('noAnswer');
      let body = '';
      response.setEncoding('utf8').on('data', (text: string) => {
        body += text;
        if (body.length > MAX_REPLY_LENGTH) finish('otherServer');
      });
      response.on('end', () => finish(isOurReply(body) ? 'reached' : 'otherServer'));
      response.on('error', () => finish('noAnswer'));
    });
  });
}
