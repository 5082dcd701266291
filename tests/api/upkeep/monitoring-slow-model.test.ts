import { createRequire } from 'node:module';
import { expect, onTestFinished, test } from 'vitest';
import { z } from 'zod';
import { chat } from '#server/integrations/model.ts';
import { startModel } from '#tests/support/model.ts';

const require = createRequire(import.meta.url);

/** Puts Node's fetch on the installed copy of its HTTP client, and gives that copy's clock, which a test can move. */
function takeOverClientClock() {
  const { Agent, getGlobalDispatcher, setGlobalDispatcher } = require('undici');
  const usual = getGlobalDispatcher();
  setGlobalDispatcher(new Agent());
  onTestFinished(() => setGlobalDispatcher(usual));
  return require('undici/lib/util/timers.js');
}

test("a model may think for longer than the five minutes that Node's fetch waits", async () => {
  await using model = await startModel();
  const clientClock = takeOverClientClock();
  const letAnswer = model.hang('/v1/chat/completions');
  const account = { baseUrl: `${model.url}/v1`, apiKey: null, stopping: new AbortController().signal };
  const answer = chat(
    { ...account, name: 'sample-model', timeoutSeconds: 600 },
    { instructions: 'Say why.', facts: 'It is slow.', answer: z.object({ analysis: z.string() }) },
  );
  await expect.poll(() => model.requests).toHaveLength(1);

  clientClock.tick(1000);
  clientClock.tick(400_000);
  letAnswer();

  expect(await answer).toEqual({ analysis: 'Look at the paper first.' });
});
