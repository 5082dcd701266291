import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { can } from '#shared/permissions.ts';
import { containerKey } from '#shared/rules/work/container-numbers.ts';
import { findingFor } from '#shared/rules/work/yard-count.ts';
import { findingKinds, type FindingKind } from '#shared/values/yard-count-kinds.ts';
import { apiRequest } from '#common/api-request.ts';
import { askServer } from '#common/ask-server.ts';
import { knownBoxes, type Knowledge } from '../boxes/known-boxes.ts';
import { useKnowledge } from '../boxes/use-knowledge.ts';
import { network } from '../device/network.ts';
import { isUnsent, type Entry } from '../outbox/records.ts';
import { Sheet } from '../parts/sheet.tsx';
import { useFormat } from '../parts/use-format.ts';
import { phone } from '../state/phone.ts';
import { closeScreen } from '../state/route.ts';

type Found = { kind: FindingKind; number: string };

function judgeOnPhone(numbers: string[], knowledge: Knowledge): Found[] {
  const unknown = new Map(numbers.map((number) => [containerKey(number), number]));
  const listed = knownBoxes(knowledge).flatMap(({ number, status }) => {
    const kind = findingFor(status, unknown.delete(containerKey(number)));
    return kind ? { kind, number } : [];
  });
  return [...listed, ...[...unknown.values()].map((number) => ({ kind: 'unknown' as const, number }))];
}

/** Undefined until the office has the count and is in reach. */
function useOfficeFindings(entry: Entry | undefined) {
  const [findings, setFindings] = useState<Found[]>();
  const uuid = entry && !isUnsent(entry) ? entry.subject?.id : undefined;
  const isInReach = !phone.useState().syncProblem;
  useEffect(() => {
    if (!uuid || !isInReach) return;
    void askServer(network, apiRequest('get', '/api/yard-counts/:uuid', { params: { uuid } })).then(
      (answer) => answer.kind === 'accepted' && setFindings(answer.body.findings.filter(({ isSettled }) => !isSettled)),
    );
  }, [uuid, isInReach]);
  return findings;
}

/** The result of this driver's last count. */
export function CountedScreen() {
  const { t } = useTranslation();
  const format = useFormat();
  const knowledge = useKnowledge();
  const { day, subjectWork } = phone.useState();
  const entry = subjectWork.findLast(({ kind }) => kind === 'yard-count');
  const numbers = entry?.fields.numbers?.split('\n') ?? [];
  const checked = useOfficeFindings(entry);
  const findings = checked ?? (entry && knowledge?.list ? judgeOnPhone(numbers, knowledge) : undefined);
  const mayCure = checked?.length && day?.role && can({ role: day.role }, 'dispatch.write');

  return (
    <Sheet
      title={t('driver.sync.kinds.yard-count')}
      subtitle={
        entry?.fields.occurredAt &&
        `${t('driverBoxes.count.boxes', { count: numbers.length })} · ${format.instant(entry.fields.occurredAt)}`
      }
      footer={
        <button type="button" className="button primary" onClick={closeScreen}>
          {t('driverBoxes.count.done')}
        </button>
      }
    >
      {entry && (
        <p className="notice" data-tone={isUnsent(entry) ? 'warning' : 'success'}>
          <span>
            <strong>{t(isUnsent(entry) ? 'driver.stop.savedOnPhone' : 'driverBoxes.count.sent')}</strong>
            {!checked && knowledge?.list && (
              <small>{t('driverBoxes.count.unchecked', { time: format.instant(knowledge.list.asOf) })}</small>
            )}
          </span>
        </p>
      )}
      {findings?.length === 0 && <h2>{t('driverBoxes.count.allRight')}</h2>}
      {findingKinds.map((kind) => {
        const found = findings?.filter((each) => each.kind === kind) ?? [];
        return (
          found.length > 0 && (
            <section key={kind} className="card stack" aria-label={t(`driverBoxes.findings.${kind}`)}>
              <h2>{`${t(`driverBoxes.findings.${kind}`)} (${found.length})`}</h2>
              <ul className="badges count-found">
                {found.map(({ number }) => (
                  <li key={number} className="badge" data-tone="neutral">
                    {number}
                  </li>
                ))}
              </ul>
            </section>
          )
        );
      })}
      {Boolean(mayCure) && (
        <a className="button" href={`/inventory/counts/${entry?.subject?.id}`}>
          {t('driverBoxes.count.cure')}
        </a>
      )}
    </Sheet>
  );
}
