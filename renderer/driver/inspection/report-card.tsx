import { useTranslation } from 'react-i18next';
import type { Defect } from '#shared/schemas/dispatch/inspections.ts';
import { SignatureView } from '#common/signature-view.tsx';
import { useFormat } from '../parts/use-format.ts';
import { Facts } from '../stops/stop-parts.tsx';
import type { ShownReport } from './condition.ts';

export function DefectLine({ defect: { part, note, isUnsafe, isOpen } }: { defect: Defect & { isOpen?: boolean } }) {
  const { t } = useTranslation();
  return (
    <div>
      <p className="badges">
        <strong>{t(`driverInspection.parts.${part}`)}</strong>
        <span className="badge" data-tone={isUnsafe ? 'danger' : 'caution'}>
          {t(`driverInspection.${isUnsafe ? 'unsafe' : 'minor'}`)}
        </span>
        {isOpen === false && (
          <span className="badge" data-tone="success">
            {t('driverInspection.certified')}
          </span>
        )}
      </p>
      <p>{note}</p>
    </div>
  );
}

/** With the year and the day, since an officer may read it. */
function useFullTime() {
  const { i18n } = useTranslation();
  const { timeZone } = useFormat();
  return (at: string) =>
    new Date(at).toLocaleString(`${i18n.language}-US`, { dateStyle: 'medium', timeStyle: 'short', timeZone });
}

type SignedProps = { title: string; note?: string; name: string; at: string; signature: string };

function Signed({ title, note, name, at, signature }: SignedProps) {
  const { t } = useTranslation();
  const fullTime = useFullTime();
  return (
    <div className="signed">
      <p>
        <strong>{title}</strong>
        {note && <span>{note}</span>}
        <small className="muted">{`${name} · ${fullTime(at)}`}</small>
      </p>
      <SignatureView value={signature} label={t('driverInspection.report.signatureOf', { name })} />
    </div>
  );
}

export function ReportCard({ report }: { report: ShownReport }) {
  const { t } = useTranslation();
  const fullTime = useFullTime();
  const { unitNumber, driverName, odometer, reportedAt, defects, decisions, reviews } = report;
  const movedTo = decisions.findLast(({ kind }) => kind === 'moved')?.unitNumber;
  const sound = report.parts.filter((part) => defects.every((defect) => defect.part !== part));

  return (
    <section className="card stack" aria-label={t('driverInspection.report.title')}>
      <h2>{t('driverInspection.truck', { number: unitNumber })}</h2>
      {movedTo && <strong>{t('driverInspection.report.moved', { number: movedTo })}</strong>}
      <Facts
        facts={[
          [t('driverInspection.report.time'), fullTime(reportedAt)],
          [t('driverInspection.report.odometer'), odometer === null ? null : `${odometer.toLocaleString('en-US')} mi`],
        ]}
      />
      {defects.length === 0 && (
        <p className="hint" data-tone="success">
          {t('driverInspection.noDefects')}
        </p>
      )}
      {defects.map((defect) => (
        <DefectLine key={defect.part} defect={defect} />
      ))}
      <p>
        <strong>{t(`driverInspection.report.${report.isAllChecked ? 'checked' : 'notChecked'}`)}: </strong>
        <span className="muted">{sound.map((part) => t(`driverInspection.parts.${part}`)).join(', ')}</span>
      </p>
      <Signed
        title={t('driverInspection.report.driver')}
        name={driverName}
        at={reportedAt}
        signature={report.signature}
      />
      {decisions.map(
        ({ id, kind, part, stands, signature, note, name, at }) =>
          stands &&
          kind !== 'moved' &&
          signature && (
            <Signed
              key={id}
              title={`${t(`driverInspection.parts.${part ?? 'other'}`)}: ${t(`driverInspection.decisions.${kind}`)}`}
              {...{ note, name, at, signature }}
            />
          ),
      )}
      {reviews.map(
        ({ stands, driverName: name, at, signature }) =>
          stands && (
            <Signed key={name + at} title={t('driverInspection.report.reviewed')} {...{ name, at, signature }} />
          ),
      )}
    </section>
  );
}
