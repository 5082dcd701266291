import type { Settings } from '#shared/schemas/platform/settings.ts';
import { counted, idle, type Check } from '#server/checks.ts';
import { readSettings } from '#server/db/settings.ts';
import { outsideCalls, type OutsideService } from '../meter.ts';

type Connection = Pick<Check, 'link' | 'symptoms'> & { id: OutsideService; isSetUp: (settings: Settings) => boolean };

const connections: Connection[] = [
  {
    id: 'printer',
    link: '/settings/printer',
    symptoms: /print|receipt|paper|impr[ie]|recibo|papel/,
    isSetUp: ({ printer }) => printer.host !== null,
  },
  {
    id: 'samsara',
    link: '/settings/tracking',
    symptoms: /samsara|track|truck|\bgps\b|rastreo|camion/,
    isSetUp: ({ samsara }) => samsara.token !== null,
  },
  {
    id: 'places',
    link: '/settings/places',
    symptoms: /address|direccion/,
    isSetUp: ({ places }) => places.provider !== 'off',
  },
  {
    id: 'model',
    link: '/settings/model',
    symptoms: /model|agent|\b(ai|ia)\b/,
    isSetUp: ({ model }) => model.baseUrl !== null,
  },
];

/** These judge the calls that people's work makes anyway. Monitoring itself never calls out. */
export const connectionChecks = connections.map(({ isSetUp, ...connection }): Check => ({
  ...connection,
  category: 'integrations',
  minutesToFix: 10,
  measure(services) {
    if (!isSetUp(readSettings(services.db))) return idle('notInUse');
    const calls = outsideCalls(services).get(connection.id);
    if (!calls) return idle('notYet');
    return counted(calls.failuresInARow, { severity: connection.id === 'model' ? 'low' : 'medium' });
  },
}));
