import type { Category, CheckId, RepairName, Severity, Subject } from '#shared/schemas/upkeep/monitoring.ts';
import type { Text, TextKey } from '#shared/texts.ts';
import type { Context } from '#server/context.ts';
import type { Services } from '#server/services.ts';

export type Finding = {
  severity: Severity;
  /** How many things are wrong. An issue that was marked resolved comes back when this grows. */
  count?: number;
  /** In place of the check's usual advice. */
  fix?: Text;
  subjects?: Subject[];
  /** What autonomous mode may do about it. */
  repair?: { name: RepairName; run: () => unknown };
};

/**
 * What a check measured: the `figures` of its usual text, or a `note` in place of that text.
 * Both are sent to the model and put in the report, so they never hold a name, an address or a path.
 */
export type Reading = {
  figures?: Record<string, number>;
  note?: Extract<TextKey, `monitoring.${string}`>;
  /** There is nothing to measure, which is not the same as passing. */
  isIdle?: boolean;
  finding?: Finding | false;
};

/** Its texts are under `monitoring.checks.<id>`. */
export type Check = {
  id: CheckId;
  category: Category;
  /** Where in the office app it is put right. */
  link: string;
  /** Words of a symptom that point here, in English and Spanish, in lower case and without accents. */
  symptoms: RegExp;
  /** A rule of thumb. */
  minutesToFix: number;
  /** Reads a whole database or folder, so it runs a few times a day and on request. */
  isDeep?: true;
  measure: (services: Services, context: Context) => Reading | Promise<Reading>;
  /** What Resolve does before it measures: it tries again the call or the backup that the check only reports on. */
  onResolve?: (services: Services) => Promise<unknown>;
  damage?: Damage;
};

/** Records that were left wrong. `hauldesk check` looks for them too, and nothing changes until someone asks. */
type Damage = {
  /** Every one of them. It only reads. */
  find: (context: Context) => Subject[];
  /** Runs in one transaction, and does what the check's `fix` text says. Left out where a person must decide. */
  repair?: (context: Context) => void;
};

export const idle = (why: 'notInUse' | 'notYet' | 'notRun'): Reading => ({ isIdle: true, note: `monitoring.${why}` });

/** The reading of a check for which anything above zero is a problem. */
export function counted(total: number, finding: Finding): Reading {
  return { figures: { total }, finding: total > 0 && { ...finding, count: total } };
}

export const MAX_SUBJECTS = 10;

export function damageCheck({ find, repair, ...check }: Pick<Check, 'id' | 'link' | 'symptoms'> & Damage): Check {
  return {
    ...check,
    category: 'database',
    minutesToFix: 5,
    isDeep: true,
    damage: { find, repair },
    measure(_services, context) {
      const found = find(context);
      return counted(found.length, { severity: 'high', subjects: found.slice(0, MAX_SUBJECTS) });
    },
  };
}

export const photoSymptoms = /photo|picture|image|thumbnail|document|foto|miniatura/;
