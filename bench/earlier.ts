// Compares this build's guesses and posts with those of an earlier commit.
import { GRACE_MS } from '../src/rules/puzzle.ts';
import { POSTGRES } from '../test/support/postgres.ts';
import { changeOver } from './changeover.ts';
import { createCrowd, crowdInOneChannel, flood, IN_FLIGHT, openChannels } from './crowd.ts';
import { ROUND_TRIP_MS, withRelay } from './distance.ts';
import { PLATFORMS, type PlatformName } from './drivers.ts';
import { type EarlierBuild, withEarlierBuild } from './earlier-build.ts';
import { type Build, type Dialect, MID_MORNING, type Rig, THIS_BUILD, withRig } from './rig.ts';
import { costRow, figure, median, type Row } from './row.ts';

const CHANNELS = 100;
/** Many, because the goal allows a tenth, and a median of ten rounds varies by half of that. */
const ROUNDS = 31;
const WARM_UP_ROUNDS = 4;
const POSTS = 300;
/** Shorter waits than the changeover section's, because every row of posts needs four changeovers. */
const POST_WAITS = { leadMs: 3000, watchMs: 0 };
const RATE_GOAL = 0.9;
const TIME_GOAL = 1.1;

type Guess = () => Promise<number>;

/** Seeds a rig's channels and starts its bot, and then lends `work` the function that makes the next guess. */
type Load = (rig: Rig, work: (guess: Guess) => Promise<Row>) => Promise<Row>;

interface RateCase {
  name: string;
  load: Load;
  platform: PlatformName;
  dialect: Dialect;
  /** Chosen so that a round takes about a second or less. */
  guessesARound: number;
}

const manyChannels: Load = async (rig, work) => {
  const guess = createCrowd(rig, await openChannels(rig, CHANNELS));
  await rig.start();
  return work(guess);
};

const oneChannel: Load = async (rig, work) => {
  const guess = await crowdInOneChannel(rig);
  await rig.start();
  return work(guess);
};

const oneDistantChannel: Load = (rig, work) =>
  withRelay(rig, async (proxy) => {
    const guess = await crowdInOneChannel(rig);
    await rig.start(MID_MORNING, proxy.url);
    return work(guess);
  });

const GUESSES = { name: `Guesses a second in ${CHANNELS} channels`, load: manyChannels };
const CROWD = { name: "A crowd's guesses a second in one channel", load: oneChannel };
const DISTANT_CROWD = { name: `${CROWD.name}, ${ROUND_TRIP_MS} ms away`, load: oneDistantChannel };

const RATE_CASES: RateCase[] = [
  { ...GUESSES, platform: 'Discord', dialect: 'SQLite', guessesARound: 2000 },
  { ...GUESSES, platform: 'Slack', dialect: 'SQLite', guessesARound: 2000 },
  { ...GUESSES, platform: 'Discord', dialect: 'PostgreSQL', guessesARound: 500 },
  { ...CROWD, platform: 'Discord', dialect: 'SQLite', guessesARound: 1000 },
  { ...DISTANT_CROWD, platform: 'Discord', dialect: 'PostgreSQL', guessesARound: 300 },
];

export const earlierRows = (commit: string): AsyncIterable<Row> =>
  withEarlierBuild(commit, async function* (earlier) {
    for (const rateCase of RATE_CASES) {
      if (rateCase.dialect === 'SQLite' || POSTGRES) yield await rateRow(rateCase, earlier);
    }
    for (const platform of PLATFORMS) yield await postRow(platform, 'SQLite', earlier);
    // On Slack, because Discord's limit on requests a second would hide a slower query.
    if (POSTGRES) yield await postRow('Slack', 'PostgreSQL', earlier);
  });

/** The two bots take turns, and the ratio is the median over the rounds, so that a busy moment favours neither bot. */
function rateRow({ name, load, platform, dialect, guessesARound }: RateCase, earlier: EarlierBuild): Promise<Row> {
  const withBot = (build: Build, work: (guess: Guess) => Promise<Row>) =>
    withRig(platform, dialect, (rig) => load(rig, work), build);

  async function takeTurns(guessOnCurrent: Guess, guessOnEarlier: Guess): Promise<Row> {
    await flood(guessOnCurrent, WARM_UP_ROUNDS * guessesARound);
    await flood(guessOnEarlier, WARM_UP_ROUNDS * guessesARound);
    const rounds = [];
    while (rounds.length < ROUNDS) {
      rounds.push({
        rate: await flood(guessOnCurrent, guessesARound),
        earlierRate: await flood(guessOnEarlier, guessesARound),
      });
    }
    const ratio = median(rounds.map(({ rate, earlierRate }) => rate / earlierRate));
    return {
      work: `${name}, ${IN_FLIGHT} in flight, against ${earlier.commit}: ${platform}, ${dialect}`,
      measured: figure(median(rounds.map(({ rate }) => rate))),
      baseline: figure(median(rounds.map(({ earlierRate }) => earlierRate))),
      ratio: `${figure(ratio)}×`,
      goal: `at least ${RATE_GOAL}×`,
      met: ratio >= RATE_GOAL,
    };
  }

  return withBot(THIS_BUILD, (guessOnCurrent) =>
    withBot(earlier, (guessOnEarlier) => takeTurns(guessOnCurrent, guessOnEarlier)),
  );
}

/** Both builds wait out the same grace before they post, so leaving the grace in would pull the ratio towards 1. */
async function postRow(platform: PlatformName, dialect: Dialect, earlier: EarlierBuild): Promise<Row> {
  async function timePosts(build: Build): Promise<number> {
    const { lastPostMs } = await withRig(platform, dialect, (rig) => changeOver(rig, POSTS, POST_WAITS), build);
    return lastPostMs - GRACE_MS;
  }

  // This build goes first and last, so that a machine that is steadily slowing or speeding up favours neither build.
  const firstMs = await timePosts(THIS_BUILD);
  const earlierMs = ((await timePosts(earlier)) + (await timePosts(earlier))) / 2;
  const currentMs = (firstMs + (await timePosts(THIS_BUILD))) / 2;
  const work = `From the end of the grace to the last of ${POSTS} posts, against ${earlier.commit}: ${platform}, ${dialect}`;
  return costRow(work, currentMs, earlierMs, TIME_GOAL);
}
