import { useTranslation } from 'react-i18next';
import type { DumpSite } from '#shared/schemas/records/dump-sites.ts';
import { openingLines } from '#shared/values/opening-hours.ts';
import { Fact } from '#office/components/display/facts.tsx';
import { materialLabel } from './material-label.ts';

/** When a dump is open and what it takes, where either is limited. */
export function RouteFacts({ site: { openingHours, materials = [] } }: { site: DumpSite }) {
  const { t } = useTranslation();

  return (
    <>
      <Fact label={t('dumpSites.hours.open')} wide>
        {openingHours && openingLines(openingHours, t).join('\n')}
      </Fact>
      <Fact label={t('dumpSites.materials.takesOnly')} wide>
        {materials.map((material) => materialLabel(material, t)).join(', ')}
      </Fact>
    </>
  );
}
