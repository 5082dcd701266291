import { useTranslation } from 'react-i18next';
import type { DumpSite } from '#shared/schemas/records/dump-sites.ts';
import { weekParts } from '#shared/values/opening-hours.ts';
import { windowText } from '#shared/values/time-window-text.ts';
import { Fact } from '#office/components/display/facts.tsx';
import { materialLabel } from './material-label.ts';

/** When a dump is open and what it takes, where either is limited. */
export function RouteFacts({ site: { openingHours, materials } }: { site: DumpSite }) {
  const { t } = useTranslation();
  const lines =
    openingHours &&
    weekParts.map((part) => {
      const hours = openingHours[part];
      const span = hours ? windowText(`${hours.opens} to ${hours.closes}`, t) : t('dumpSites.hours.closed');
      return `${t(`dumpSites.hours.parts.${part}`)}: ${span}`;
    });

  return (
    <>
      <Fact label={t('dumpSites.hours.open')} wide>
        {lines?.join('\n')}
      </Fact>
      <Fact label={t('dumpSites.materials.takesOnly')} wide>
        {materials.map((material) => materialLabel(material, t)).join(', ')}
      </Fact>
    </>
  );
}
