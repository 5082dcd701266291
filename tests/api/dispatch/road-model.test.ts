import { expect, test } from 'vitest';
import { roadQuestions } from '#shared/schemas/dispatch/road.ts';
import { createDice } from '#server/seed/dice.ts';
import { modelSeeds } from '#tests/support/seeds.ts';
import { ADDRESS, NAME, NEW_NAME, startRoad } from '#tests/support/tailscale.ts';

const MOVES = 25;

const mended = { backend: 'Running', hasDaemon: true, isOperator: true, ignoresChanges: false };
const faults = [
  { backend: 'NeedsLogin' },
  { backend: 'Stopped' },
  { hasDaemon: false },
  { isOperator: false },
  { ignoresChanges: true },
  { capabilities: [], firstRun: 'waits' },
  { capabilities: [], firstRun: 'exits' },
  { name: NEW_NAME },
];

test.each(modelSeeds(3))('Funnel is never open without pairing, and off undoes it all (seed %i)', async (seed) => {
  const dice = createDice(seed);
  await using road = await startRoad();
  const { company, tailscale } = road;
  let byHand = await road.settings();

  const post = (action, body = {}) => company.admin.post(`/api/road/${action}`, body);
  const moves = {
    on: () => post('on'),
    retry: () => post('retry'),
    off: () => post('off'),
    atOnce: () => Promise.all([post('off'), post('on'), post('retry')]),
    async agree() {
      const { step, subject } = (await post('on')).body;
      if (roadQuestions.includes(step)) await post('agree', { step, subject });
    },
    async edit() {
      const edited = { publicUrl: dice.pick([null, ADDRESS, 'https://haul.example']), publicAccess: 'open' };
      if ((await company.admin.patch('/api/settings', edited)).status === 200) byHand = edited;
    },
    fault: () => tailscale.set(dice.pick(faults)),
    mend: () => tailscale.set({ ...mended, name: NAME, capabilities: ['https', 'funnel'] }),
    restart: () => company.restart(),
  };
  const isOpen = () => Object.keys(tailscale.state().config.AllowFunnel ?? {}).length > 0;

  const story = [];
  while (story.length < MOVES) {
    story.push(dice.pick(Object.keys(moves)));
    await moves[story.at(-1)]();
    // The watch may shut it between two readings, so it must be open at both.
    const [wasOpen, { publicAccess }] = [isOpen(), await road.settings()];
    if (wasOpen && isOpen()) expect(publicAccess, story.join()).toBe('paired');
  }

  tailscale.set(mended);
  expect((await road.press('off')).step, story.join()).toBe('off');
  expect(isOpen(), story.join()).toBe(false);
  expect(await road.settings(), story.join()).toEqual(byHand);
});
