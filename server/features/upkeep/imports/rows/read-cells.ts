import type { TFunction } from 'i18next';
import { translator } from '#shared/i18n.ts';
import { languages, type TextKey } from '#shared/texts.ts';
import { billingMethods, dryRunReasons, jobStatuses, jobTypes, paymentMethods } from '#shared/values/job-kinds.ts';
import { plainWords } from '#shared/values/plain-words.ts';
import type { Reading } from '#shared/values/reading.ts';

/** `20-yard`, from `20`, `20 yd` or `20 yardas`. Any other size is left as it is. */
export function inYards(size: string) {
  const yards = /^0*(\d\d?)(?:[.,]0+)?[\s-]*(?:(?:cu(?:bic)?\.? ?)?(?:y|yds?|yards?|yarder|yardas?)|cy)?\.?$/i.exec(
    size,
  )?.[1];
  return yards ? `${yards}-yard` : size;
}

const wordKey = (text: string) =>
  plainWords(text)
    .filter((word) => word !== 'and' && word !== 'y')
    .join('');

/** Reads one of a fixed list from its id, its name in either language, or what people call it. */
export function vocabulary<const Choice extends string>(
  choices: readonly Choice[],
  nameOf: (t: TFunction, choice: Choice) => string,
  problem: TextKey,
  otherWords: Partial<Record<Choice, string>> = {},
) {
  const byWord = new Map(
    choices.flatMap((choice) => {
      const names = languages.map((language) => nameOf(translator(language), choice));
      return [choice, ...names, ...(otherWords[choice]?.split(',') ?? [])].map((word) => [wordKey(word), choice]);
    }),
  );
  return (text: string): Reading<Choice> => {
    const value = byWord.get(wordKey(text));
    return value ? { value } : { problem };
  };
}

export const readService = vocabulary(jobTypes, (t, type) => t(`common.jobTypes.${type}`), 'imports.problems.service', {
  'drop-off': 'delivery, deliver, del, drop, set, spot, entregar',
  pickup: 'removal, remove, pull, final, final pull, final pickup, pu, recoger, retiro, recoleccion',
  exchange: 'swap, swap out, switch, switch out, cambio',
  'dump-and-return': 'dump return, empty return, d r, dnr, round trip, vaciar y regresar',
  'live-load': 'wait and load, carga en vivo',
  relocate: 'relocation, move, reposition, mover, reubicar',
  inspection: 'truck inspection, pre trip',
});

export const readStatus = vocabulary(
  [...jobStatuses, 'dry-run'],
  (t, status) => t(status === 'dry-run' ? 'common.dryRun' : `common.jobStatuses.${status}`),
  'imports.problems.status',
  {
    scheduled: 'open, booked, pending, planned, new, assigned, programada, pendiente',
    'in-progress': 'started, en route, en progreso',
    completed: 'done, complete, finished, closed, delivered, picked up, completada, hecho, terminado, listo',
    cancelled: 'canceled, cancel, void, cancelada',
  },
);

export const readDryRunReason = vocabulary(
  dryRunReasons,
  (t, reason) => t(`common.dryRunReasons.${reason}`),
  'imports.problems.choice',
);

export const readPaymentMethod = vocabulary(
  paymentMethods,
  (t, method) => t(`common.paymentMethods.${method}`),
  'imports.problems.choice',
  {
    'bill-account': 'account, on account, invoice, bill, net 30, cuenta, factura',
    'credit-card': 'card, cc, credit, tarjeta',
    'collect-on-site': 'cod',
    scrapright: 'scraprigth',
  },
);

export const readBillingMethod = vocabulary(
  billingMethods,
  (t, method) => t(`common.billingMethods.${method}`),
  'imports.problems.choice',
  { invoice: 'factura', paid: 'cash, check, zelle, pagado', scrapright: 'scraprigth' },
);

const readAnswer = vocabulary(['yes', 'no'], (t, answer) => t(`imports.${answer}`), 'imports.problems.yesOrNo', {
  yes: 'true, 1, x, billed, invoiced, paid, active, activo, facturado, verdadero',
  no: 'n, false, 0, unbilled, not billed, inactive, not active, inactivo, falso',
});

export function readYesOrNo(text: string): Reading<boolean> {
  const answer = readAnswer(/^y$/i.test(text) ? 'yes' : text);
  return answer.problem ? answer : { value: answer.value === 'yes' };
}
