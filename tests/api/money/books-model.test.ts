// Every operation of the books, mixed at random, against a plain list of dated amounts.
import { expect, test } from 'vitest';
import { addDays, daysBetween } from '#shared/values/dates.ts';
import { toAmount } from '#shared/values/money.ts';
import { bookRules, findBookFaults } from '#server/features/money/books/audit-books.ts';
import { openEntries } from '#server/features/money/books/index.ts';
import { createDice } from '#server/seed/dice.ts';
import { FIRST_DAY } from '#tests/support/books-model.ts';
import { startBooksStory, STORY_STEPS } from '#tests/support/books-story.ts';
import { startBooks } from '#tests/support/books.ts';
import { modelSeeds } from '#tests/support/seeds.ts';

test.each(modelSeeds(4))('the books agree with the model as of every day (seed %i)', async (seed) => {
  await using books = await startBooks();
  const { model, takeStep } = await startBooksStory(books, createDice(seed));
  const db = () => books.server.services.db;
  const everyDay = () =>
    Array.from({ length: daysBetween(FIRST_DAY, books.today()) + 1 }, (_, days) => addDays(FIRST_DAY, days));
  const openOn = (asOf) => openEntries(db(), { asOf });
  const describeOpen = (asOf) => openOn(asOf).map(({ id, cents, isPrepayment }) => [id, cents, isPrepayment].join());

  const told = [];
  for (let count = 0; count < STORY_STEPS; count++) {
    const before = new Map(everyDay().map((day) => [day, describeOpen(day)]));
    const { name, from } = await takeStep();
    told.push(name);
    const context = told.slice(-12).join(', ');

    expect(findBookFaults(db().$client, [...bookRules, 'settledOn']), context).toEqual([]);
    const days = everyDay();
    expect(
      days.map((day) => openOn(day).reduce((total, { cents }) => total + cents, 0)),
      context,
    ).toEqual(days.map((day) => model.balanceOn(day)));
    const earlier = days.filter((day) => day < from);
    expect(earlier.map(describeOpen), `days before ${from}: ${context}`).toEqual(earlier.map((day) => before.get(day)));
  }

  for (const day of everyDay()) {
    for (const customer of model.customers)
      expect(await books.balance(day, customer.id), day).toBe(toAmount(model.balanceOn(day, customer)));
    expect((await books.clerk.ok.get(`/api/reports/aging/summary?asOf=${day}`)).total, day).toBe(
      toAmount(model.balanceOn(day)),
    );
  }
});
