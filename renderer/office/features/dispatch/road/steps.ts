import type { RoadStatus, RoadStep } from '#shared/schemas/dispatch/road.ts';

export type ShownStep = Exclude<RoadStep, 'off'>;
export type OpenRoad = RoadStatus & { step: ShownStep };

export const stages = ['install', 'signIn', 'open', 'test'] as const;

export const tailscalePages = {
  prices: 'https://tailscale.com/pricing',
  download: 'https://tailscale.com/download',
  machines: 'https://login.tailscale.com/admin/machines',
  dns: 'https://login.tailscale.com/admin/dns',
};

type Look = {
  /** How far along the set-up is. Left out where that cannot be said. */
  stage?: (typeof stages)[number];
  /** An ordinary part of setting up, not a fault. */
  isExpected?: true;
  /** The button that leads to Tailscale. With no `href` it needs the program's own link. */
  link?: { label: 'download' | 'signIn' | 'approve' | 'rename' | 'console'; href?: string };
  /** What trying again is called, where "Check Again" would hide what it does. */
  retry?: 'continue' | 'connect' | 'open' | 'test';
};

export const looks: Record<ShownStep, Look> = {
  restored: {},
  checking: { isExpected: true },
  unavailable: { isExpected: true },
  notInstalled: { stage: 'install', isExpected: true, link: { label: 'download', href: tailscalePages.download } },
  notRunning: { stage: 'install' },
  noPermission: {},
  unreadable: { stage: 'install', link: { label: 'download', href: tailscalePages.download } },
  unknownState: { stage: 'signIn' },
  starting: { stage: 'signIn', isExpected: true },
  signIn: { stage: 'signIn', isExpected: true, link: { label: 'signIn' }, retry: 'continue' },
  approvePc: { stage: 'signIn', isExpected: true, link: { label: 'approve', href: tailscalePages.machines } },
  disconnected: { stage: 'signIn', retry: 'connect' },
  noName: { stage: 'open', link: { label: 'console', href: tailscalePages.dns } },
  renamed: { link: { label: 'rename', href: tailscalePages.machines } },
  portTaken: { stage: 'open' },
  mustPair: { stage: 'open', isExpected: true },
  otherAddress: { stage: 'open', isExpected: true },
  portClosed: { stage: 'open' },
  approveFunnel: { stage: 'open', isExpected: true, link: { label: 'approve' }, retry: 'continue' },
  portMoved: { stage: 'open', retry: 'open' },
  closed: { stage: 'open', retry: 'open' },
  refused: {},
  notInDnsYet: { stage: 'test', isExpected: true, retry: 'test' },
  notInDns: { stage: 'test', retry: 'test' },
  noResolver: { stage: 'test', retry: 'test' },
  unhealthy: { stage: 'test', retry: 'test' },
  noAnswer: { stage: 'test', retry: 'test' },
  tlsFails: { stage: 'test', retry: 'test' },
  otherServer: { stage: 'test', retry: 'test', link: { label: 'console', href: tailscalePages.machines } },
  working: { retry: 'test' },
  notStopped: {},
};
