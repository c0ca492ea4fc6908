// Compares the cost of open pages with their cost in release 1.1.0.
import type { Seat } from '../src/sessions/index.ts';
import { atRate } from './crowd.ts';
import { type EarlierBuild, withEarlierBuild } from './earlier-build.ts';
import {
  describePages,
  type OpenPages,
  type PageBuild,
  POLLS_A_SECOND,
  THIS_PAGE_BUILD,
  withOpenPages,
} from './polling.ts';
import { DIALECTS, type Dialect, processorTime } from './rig.ts';
import { costRow, type Row } from './row.ts';

const WARM_UP_SECONDS = 24;
const MEASURED_SECONDS = 48;
const GOAL = 1.2;

export const openPageRows = (release: string): AsyncIterable<Row> =>
  withEarlierBuild(release, async function* (earlier) {
    for (const dialect of DIALECTS) {
      for (const channels of [100, 1]) yield await openPagesRow(channels, dialect, earlier);
    }
  });

/** Release 1.1.0 makes a link with `sessions.link`, and its page sends the link's token with every call. */
const withBearerTokens = (earlier: EarlierBuild): PageBuild => ({
  ...earlier,
  createLink: ({ sessions }, seat) => (sessions as unknown as { link(seat: Seat): Promise<string> }).link(seat),
  openLink: async (_pool, token) => ({ authorization: `Bearer ${token}` }),
});

/** Polls go to the two bots alternately, so every page keeps its real pace, and a busy moment favours neither bot. */
function openPagesRow(channels: number, dialect: Dialect, earlier: EarlierBuild): Promise<Row> {
  async function compare(current: OpenPages, old: OpenPages): Promise<Row> {
    let polls = 0;
    const poll = () => (polls++ % 2 === 0 ? current : old).poll();
    await atRate(poll, 2 * POLLS_A_SECOND, WARM_UP_SECONDS);
    const [currentBefore, oldBefore] = [processorTime(current.bot), processorTime(old.bot)];
    await atRate(poll, 2 * POLLS_A_SECOND, MEASURED_SECONDS);
    return costRow(
      `Processor time of ${describePages(channels)} for ${MEASURED_SECONDS} s, against ${earlier.commit}: ${dialect}`,
      processorTime(current.bot) - currentBefore,
      processorTime(old.bot) - oldBefore,
      GOAL,
    );
  }

  return withOpenPages(THIS_PAGE_BUILD, channels, dialect, (current) =>
    withOpenPages(withBearerTokens(earlier), channels, dialect, (old) => compare(current, old)),
  );
}
