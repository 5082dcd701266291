import { useTranslation } from 'react-i18next';
import { isBlank } from '#shared/values/blank.ts';
import { defectParts, type Part } from '#shared/values/inspection-parts.ts';
import { Choice, Field, Problem } from '../parts/fields.tsx';
import type { DraftDefect } from './draft.ts';

type Props = { defects: DraftDefect[]; onChange: (defects: DraftDefect[]) => void; showsProblems: boolean };

/** A part is touched only when something is wrong with it. */
export function Checklist({ defects, onChange, showsProblems }: Props) {
  const { t } = useTranslation();
  const hasDefect = (part: Part) => defects.some((defect) => defect.part === part);

  function toggle(part: Part) {
    const others = defects.filter((defect) => defect.part !== part);
    onChange(hasDefect(part) ? others : [...others, { part, note: '', isUnsafe: null }]);
  }

  const change = (part: Part, changes: Partial<DraftDefect>) =>
    onChange(defects.map((defect) => (defect.part === part ? { ...defect, ...changes } : defect)));

  return (
    <>
      <strong>{t('driverInspection.form.tapDefects')}</strong>
      <div className="checklist">
        {defectParts.map((part) => (
          <button
            key={part}
            type="button"
            className="button"
            aria-pressed={hasDefect(part)}
            onClick={() => toggle(part)}
          >
            {t(`driverInspection.parts.${part}`)}
          </button>
        ))}
      </div>
      {defects.map(({ part, note, isUnsafe }) => (
        <div key={part} className="card stack defect" role="group" aria-label={t(`driverInspection.parts.${part}`)}>
          <h2>{t(`driverInspection.parts.${part}`)}</h2>
          <Field
            label={t('driverInspection.form.whatIsWrong')}
            value={note}
            problem={showsProblems && isBlank(note) ? t('driverInspection.form.sayWhat') : undefined}
            onChange={(typed) => change(part, { note: typed })}
          />
          <Choice
            label={t('driverInspection.form.isSafe')}
            columns={2}
            options={(['safe', 'notSafe'] as const).map((value) => ({
              value,
              label: t(`driverInspection.form.${value}`),
            }))}
            value={isUnsafe === null ? null : isUnsafe ? 'notSafe' : 'safe'}
            onChange={(chosen) => change(part, { isUnsafe: chosen === 'notSafe' })}
          />
          <Problem text={showsProblems && isUnsafe === null ? t('driverInspection.form.sayIfSafe') : undefined} />
        </div>
      ))}
    </>
  );
}
