// The checker's verdict on the whole way: booking, reading the day, the worker, the reply and Apply.
import { expect, test } from 'vitest';
import { startTestCompany } from '#tests/support/company.ts';
import { bookDay, planIn } from '#tests/support/planning/booked-day.ts';
import { planFaults } from '#tests/support/planning/check-plan.ts';
import { makeDay } from '#tests/support/planning/days.ts';
import { bestWay, scoreOf } from '#tests/support/planning/driving.ts';
import { modelSeeds } from '#tests/support/seeds.ts';

const date = '2027-03-16';

test.each(modelSeeds(5))(
  'a booked day is planned within the rules, and is driven so once applied, on day %i',
  async (seed) => {
    await using company = await startTestCompany({ now: '2027-03-15T20:00:00Z' });
    const { ok } = company.admin;
    const made = makeDay(seed, {
      tasks: 20,
      trucks: 3,
      dumpCount: 3,
      isAfternoon: false,
      shiftHours: 6 + (seed % 3) * 3,
    });
    const day = await bookDay((method, ...call) => ok[method.toLowerCase()](...call), made, date);

    const driverIds = day.routes.map(({ truck }) => truck.driverId);
    const answer = await ok.post('/api/board/plan', {
      date,
      driverIds,
      seed,
      effort: 0.05,
      shareEvenly: seed % 2 === 0,
    });
    const plan = planIn(day, answer);
    expect(planFaults(day, plan)).toEqual([]);

    // The server rounds to tenths of a mile.
    const about = (miles) => expect.toSatisfy((told) => Math.abs(told - miles) < 0.16, `about ${miles}`);
    const driven = plan.routes
      .filter((route) => route.tasks.length > 0)
      .map((route) => ({ driverId: route.truck.driverId, miles: about(bestWay(day.ground, route).miles) }));
    const withStops = ({ routes }) => routes.filter((route) => route.visits.length > 0);
    expect(withStops(answer)).toMatchObject(driven);
    expect(answer.miles).toEqual(about(scoreOf(day.ground, plan.routes).miles));

    await ok.post('/api/board/plan/apply', { date, basis: answer.basis, moves: answer.moves });
    expect(withStops(await ok.get(`/api/board/routes?date=${date}`))).toEqual(withStops(answer));
  },
);
