import type { Icon } from '@tabler/icons-react';
import { createContext, use, type ComponentType, type ReactNode } from 'react';
import type { Permission, Role } from '#shared/permissions.ts';
import type { Conflict } from '#shared/schemas/dispatch/conflicts.ts';
import type { Customer, Site } from '#shared/schemas/records/customers.ts';
import type { Price } from '#shared/schemas/records/prices.ts';
import type { Job } from '#shared/schemas/work/jobs/job-record.ts';
import type { TextKey } from '#shared/texts.ts';
import type { QueryOf } from '#common/api-types.ts';

type NoProps = object;

export type TypedPrepayment = { amount: string | null; method: string; reference: string };

/** The places where one feature shows something inside another's screen, with the props it gets. */
export type SlotProps = {
  'shell.banner': NoProps;
  'shell.overlay': NoProps;
  'dashboard.top': NoProps;
  'dashboard.cards': NoProps;
  'board.header': NoProps;
  'board.top': NoProps;
  /** In the head of a driver's column, under the name. */
  'board.driver': { driverId: number; day: string; isCompact: boolean };
  /** Beside the switch of the board's view. The widgets of this and the next four can call `useBoardDesk`. */
  'board.tools': NoProps;
  /** A panel to the right of the drivers, which sets its own width. */
  'board.side': NoProps;
  /** In the head of a driver's column. The compact view has one short line for it. */
  'board.route': { driverId: number; isCompact: boolean };
  /** On the card of an open stop, inside its button. The compact view has room for a few characters. */
  'board.stop': { jobId: number; isYardDump: boolean; isCompact: boolean };
  /** At the top of the Move dialog for one stop. `onDone` closes that. */
  'board.move': { jobId: number; isYardDump: boolean; onDone: () => void };
  'job.actions': { job: Job; compact: boolean };
  'job.alerts': { job: Job };
  'job.details': { job: Job };
  /** Beside Reopen, for a job that is in the books. */
  'job.inBooks': { job: Job };
  'conflict.offer': { conflict: Conflict };
  /** In New Job. `typed` is null until a prepayment is asked for, and its amount while that follows the total. */
  'booking.prepayment': {
    typed: TypedPrepayment | null;
    total: string | undefined;
    /** How the job is booked to be paid. */
    paymentMethod: string;
    errors: Record<string, ReactNode>;
    onChange: (typed: TypedPrepayment | null) => void;
  };
  'payment.receipt': { paymentId: number; look: 'icons' | 'buttons' | 'main' };
  /** More of the facts of a payment or refund. */
  'payment.facts': { entryId: number };
  'cash.slip': { of: 'cash-ups' | 'deposits'; id: number };
  'job.scaleTicket': {
    number: string | null;
    jobId: number | null;
    dumpSiteId?: number | null;
    dropOffSiteId?: string;
  };
  'reconcile.load': { job: Job };
  /** Beside a truck, wherever it shows. `whenSound` is for a truck that is known to have nothing against it. */
  'truck.badge': { truck: { id: number; number: string }; whenSound: ReactNode };
  'truck.details': { truck: { id: number; number: string } };
  'trucks.toolbar': NoProps;
  'customer.details': { customer: Customer };
  /** Among the icons on a site's card, on the customer's page. */
  'site.actions': { site: Site };
  'sites.merge': { kept: Site; duplicate: Site };
  'customers.toolbar': { query: QueryOf<'get', '/api/exports/customers.csv'> };
  'jobs.toolbar': { query: QueryOf<'get', '/api/exports/jobs.csv'> };
  'reconciliation.top': NoProps;
  'reconcile.extras': { job: Job };
  'history.toolbar': {
    query: QueryOf<'get', '/api/exports/history.csv'>;
    selectedIds: number[];
    clearSelection: () => void;
  };
  'inventory.toolbar': NoProps;
  /** Beside the title of the list of numbered boxes, and above that list. */
  'boxes.toolbar': NoProps;
  'boxes.top': NoProps;
  'invoices.toolbar': NoProps;
  'prices.toolbar': NoProps;
  /** Shown once a price is saved, until it calls `onDone`. */
  'prices.saved': { price: Price; onDone: () => void };
  'reports.actions': NoProps;
  'setup.alternatives': { token: string };
  'setup.done': NoProps;
  'signIn.footer': NoProps;
};

export type Widget<Props> = { component: ComponentType<Props>; permission?: Permission; order?: number };

type MenuEntry = {
  label: TextKey;
  icon: Icon;
  /** The hundreds make the menu's groups: dispatch below 100, then billing, then administration. */
  order: number;
  /** A one-word label for the phone's bar, and the roles that have it there. */
  bottomBar?: { label: TextKey; roles: Role[] };
  /** For a page that is out of sight until the company uses it. */
  shownIf?: { queryKey: string[]; queryFn: () => Promise<boolean> };
};

export type OfficePage = {
  path: string;
  permission: Permission;
  component: ComponentType;
  menu?: MenuEntry;
  /** One more line on the Access Denied page. */
  deniedText?: TextKey;
};

type SettingsSection = {
  /** It opens at /settings/<id>. */
  id: string;
  label: TextKey;
  icon: Icon;
  order: number;
  component: ComponentType;
};

/** The default export of `features/<area>/<name>/feature.ts`. Wrap each component in React's `lazy`. */
export type OfficeFeature = {
  pages?: OfficePage[];
  publicPages?: { path: string; component: ComponentType }[];
  /** Settings is for admins only. */
  settings?: SettingsSection[];
  widgets?: { [Name in keyof SlotProps]?: Widget<SlotProps[Name]>[] };
};

/** A context, not an import: features render slots, so importing them here would make a cycle. */
export const FeaturesContext = createContext<OfficeFeature[]>([]);

export function useFeatures() {
  return use(FeaturesContext);
}
