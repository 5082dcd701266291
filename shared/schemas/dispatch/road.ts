import { z } from 'zod';
import { flag, instant, line } from '../fields.ts';

/** What the guided set-up can be waiting for, roughly in the order met. Texts are under `road.steps`. */
const roadSteps = [
  'off',
  'restored',
  'checking',
  'unavailable',
  'notInstalled',
  'notRunning',
  'noPermission',
  'unreadable',
  'unknownState',
  'starting',
  'signIn',
  'approvePc',
  'disconnected',
  'noName',
  'renamed',
  'portTaken',
  'mustPair',
  'otherAddress',
  'portClosed',
  'approveFunnel',
  'portMoved',
  'closed',
  'refused',
  'notInDnsYet',
  'notInDns',
  'noResolver',
  'unhealthy',
  'noAnswer',
  'tlsFails',
  'otherServer',
  'working',
  'notStopped',
] as const;
export type RoadStep = (typeof roadSteps)[number];

/** The steps that undo something of the owner's, and so wait for a yes. */
export const roadQuestions = ['renamed', 'portTaken', 'mustPair', 'otherAddress'] as const;

export const roadStatus = z.object({
  step: z.enum(roadSteps),
  /** What the step is about, such as the address that Tailscale now offers, or what holds its port. */
  subject: z.string().nullable(),
  /** Where Tailscale wants the owner to go. Always https. */
  link: z.string().nullable(),
  /** Tailscale's own words: an error, or its health warnings. */
  messages: z.array(z.string()),
  /** The public address in the settings. */
  address: z.string().nullable(),
  /** Whether the set-up has put that address there, and keeps it for paired devices. */
  holdsAddress: z.boolean(),
  testedAt: instant.nullable(),
  /** While the PC's sign-in to Tailscale is set to expire. */
  keyExpiry: z.object({ at: instant, days: z.int(), severity: z.enum(['low', 'high', 'critical']) }).nullable(),
  /** Windows would not keep Tailscale running with nobody signed in. */
  stopsAtSignOut: z.boolean(),
  pairedDevices: z.int(),
  /** The caller came by the public address, and so may do nothing that would cut it. */
  isRemote: z.boolean(),
});
export type RoadStatus = z.infer<typeof roadStatus>;

/** A yes counts only for the question that was on the screen. */
export const roadAnswer = z.object({ step: z.enum(roadQuestions), subject: line });
export type RoadAnswer = z.infer<typeof roadAnswer>;

/** `giveUp` is for a Funnel that cannot be stopped: the address is removed instead, and access stays `paired`. */
export const roadOffInput = z.object({ giveUp: flag.default(false) });
