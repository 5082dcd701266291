import { expect, test } from 'vitest';
import { DAY_MS, MINUTE_MS } from '../../values/durations.ts';
import { keyWarning, nextStep } from './road.ts';

const NAME = 'office-pc.example.ts.net';
const ADDRESS = `https://${NAME}`;
const LINK = 'https://login.tailscale.example/a/1';

/** A road that works, with some things changed. */
function factsWith({ node, served, ...rest } = {}) {
  return {
    tailscale: {
      state: 'Running',
      health: [],
      name: NAME,
      capabilities: ['https', 'funnel'],
      served: { port: 4872, others: [], isPublic: true, ...served },
      ...node,
    },
    settings: { publicUrl: ADDRESS, publicAccess: 'paired' },
    held: { name: NAME, port: 4872 },
    tunnelPort: 4872,
    outside: { result: 'reached', openForMs: 0 },
    ...rest,
  };
}

const nothing = { port: undefined, isPublic: false };
const fresh = { held: undefined, tunnelPort: undefined, served: nothing, settings: { publicUrl: null } };
const byHand = (publicUrl, publicAccess = 'open') => ({
  held: undefined,
  served: { isPublic: false },
  settings: { publicUrl, publicAccess },
});
const signedOut = { state: 'NeedsLogin', name: '' };
const unapproved = { node: { capabilities: [] }, served: nothing };
const outside = (result, minutes = 0) => ({ outside: { result, openForMs: minutes * MINUTE_MS } });
const denied = { trouble: { problem: 'noPermission', said: 'Access denied' } };
const health = ['not connected to home DERP region 12'];

test.each([
  ['all is well', {}, 'working'],
  ['no program', { tailscale: { problem: 'notInstalled' } }, 'notInstalled'],
  ['no daemon', { tailscale: { problem: 'notRunning', said: 'failed' } }, 'notRunning', { messages: ['failed'] }],
  ['unreadable output', { tailscale: { problem: 'unreadable' } }, 'unreadable'],

  ['NoState', { node: { state: 'NoState' } }, 'starting'],
  ['Starting', { node: { state: 'Starting', health } }, 'starting', { messages: health }],
  ['NeedsLogin', { node: signedOut }, 'signIn'],
  ['NeedsMachineAuth', { node: { state: 'NeedsMachineAuth' } }, 'approvePc'],
  ['Stopped', { node: { state: 'Stopped' } }, 'disconnected'],
  ['InUseOtherUser', { node: { state: 'InUseOtherUser' } }, 'noPermission'],
  ['a state of the future', { node: { state: 'NeedsTea' } }, 'unknownState', { subject: 'NeedsTea' }],
  ['a state that every object has', { node: { state: 'constructor' } }, 'unknownState', { subject: 'constructor' }],
  ['no name', { node: { name: '' } }, 'noName'],

  ['a sign-in link in the status', { node: { ...signedOut, signInLink: LINK } }, 'signIn', { link: LINK }],
  ['one that was printed', { node: signedOut, attempt: { link: LINK } }, 'signIn', { link: LINK }],
  ['one that is not https', { node: { ...signedOut, signInLink: 'http://example.test/a' } }, 'signIn'],
  ['a sign-in that timed out', { node: signedOut, attempt: { trouble: { problem: 'refused' } } }, 'refused'],
  ['a sign-in denied', { node: signedOut, attempt: denied }, 'noPermission', { messages: ['Access denied'] }],
  ['still stopped after connecting', { node: { state: 'Stopped' }, attempt: {} }, 'refused'],

  ['neither capability', unapproved, 'approveFunnel'],
  ['https alone', { node: { capabilities: ['https'] } }, 'approveFunnel'],
  ['funnel alone', { node: { capabilities: ['funnel'] } }, 'approveFunnel'],
  ['a first run printed its link', { ...unapproved, attempt: { link: LINK } }, 'approveFunnel', { link: LINK }],
  ['it printed a script', { ...unapproved, attempt: { link: 'javascript:alert(1)' } }, 'approveFunnel'],
  ['it exited 0 and printed none', { ...unapproved, attempt: {} }, 'approveFunnel'],
  ['approved since, and not yet open', { served: nothing }, 'closed'],
  ['approved, exit 0, and nothing done', { served: nothing, attempt: {} }, 'refused'],
  ['not the operator', { served: nothing, attempt: denied }, 'noPermission', { messages: ['Access denied'] }],
  ['a failure that was overtaken', { attempt: denied }, 'working'],
  ['served, but privately', { served: { isPublic: false } }, 'closed'],
  ['nothing set up yet', fresh, 'closed'],

  ['another port on 443', { served: { port: 3000 } }, 'portTaken', { subject: '127.0.0.1:3000' }],
  ['another path beside ours', { served: { others: ['/wiki /srv'] } }, 'portTaken', { subject: '/wiki /srv' }],
  ['our usual port, not ours', { ...fresh, served: { port: 4872 } }, 'portTaken', { subject: '127.0.0.1:4872' }],
  ['our port did not open', { tunnelPort: undefined }, 'portClosed'],
  ['our port moved', { tunnelPort: 5000 }, 'portMoved'],

  ['this address, set by hand', byHand(`${ADDRESS}/`), 'mustPair', { subject: ADDRESS }],
  ['the same, paired already', byHand(ADDRESS, 'paired'), 'closed'],
  ['an open Funnel made by hand', { ...byHand(ADDRESS), served: {} }, 'mustPair', { subject: ADDRESS }],
  ['another address', byHand('https://haul.example', 'paired'), 'otherAddress', { subject: ADDRESS }],
  ['a new name', { node: { name: 'desk.example.ts.net' } }, 'renamed', { subject: 'https://desk.example.ts.net' }],

  ['not tested yet', { outside: undefined }, 'checking'],
  ['unknown to DNS for 9 minutes', outside('notInDns', 9), 'notInDnsYet'],
  ['and for 10', outside('notInDns', 10), 'notInDns'],
  ['no public resolver', outside('noResolver'), 'noResolver'],
  ['no answer', outside('noAnswer'), 'noAnswer'],
  ['no answer, and a warning', { ...outside('noAnswer'), node: { health } }, 'unhealthy', { messages: health }],
  ['a warning that does no harm', { node: { health } }, 'working', { messages: health }],
  ['TLS fails', outside('tlsFails'), 'tlsFails'],
  ['another server', outside('otherServer'), 'otherServer'],
])('%s', (_case, changes, step, details = {}) => {
  expect(nextStep(factsWith(changes))).toEqual({ step, subject: null, link: null, messages: [], ...details });
});

test.each([
  [180, 180, 'low'],
  [30.5, 31, 'low'],
  [30, 30, 'high'],
  [7, 7, 'critical'],
  [-3, 0, 'critical'],
])('a key with %d days left', (left, days, severity) => {
  const now = new Date('2027-03-15T18:00:00Z');
  expect(keyWarning(new Date(now.getTime() + left * DAY_MS).toISOString(), now)).toEqual({ days, severity });
});
