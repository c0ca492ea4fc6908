// What languages cost a bot: one that plays only English against an earlier commit, and each other language on top.
import { setTimeout as sleep } from 'node:timers/promises';
import { type Language, NATIVE_NAMES } from '../src/engine/words/languages.ts';
import type { ChannelKey } from '../src/rules/channel.ts';
import { openChannels } from './crowd.ts';
import { playerId } from './drivers.ts';
import { withEarlierBuild } from './earlier-build.ts';
import { type Build, type Rig, residentMemory, THIS_BUILD, withRig } from './rig.ts';
import { costRow, median, megabytes, type Row } from './row.ts';

const ROUNDS = 11;
const IDLE_MS = 500;
/** "No more", allowing for the noise between two medians. */
const ENGLISH_GOAL = 1.03;
const MOST_ADDED_BYTES = 15e6;

/** These read a language's lists, themes, names, spellings and clues. */
const PLAY: [command: string, options: Record<string, string>][] = [
  ['practice', { size: '5' }],
  ['guess', { words: 'seat cafe zzzz' }],
  ['hint', {}],
  ['hint', {}],
  ['define', { word: 'cafe' }],
  ['practice', { reveal: 'yes' }],
];

export const languageRows = (commit: string): AsyncIterable<Row> =>
  withEarlierBuild(commit, async function* (earlier) {
    const rounds: Record<Language | 'earlier', Costs>[] = [];
    while (rounds.length < ROUNDS) {
      rounds.push({
        earlier: await measure(earlier, 'en'),
        en: await measure(THIS_BUILD, 'en'),
        es: await measure(THIS_BUILD, 'es'),
        fr: await measure(THIS_BUILD, 'fr'),
      });
    }
    const typical = (bot: Language | 'earlier', cost: keyof Costs) => median(rounds.map((round) => round[bot][cost]));
    const against = (work: string, cost: keyof Costs, show?: typeof megabytes) =>
      costRow(`${work}, against ${commit}`, typical('en', cost), typical('earlier', cost), ENGLISH_GOAL, show);
    yield against('Start-up', 'startUpMs');
    yield against('Memory when idle', 'idleBytes', megabytes);
    yield against('Memory after play in two English channels', 'playedBytes', megabytes);
    for (const language of ['es', 'fr'] as const) {
      const added = typical(language, 'playedBytes') - typical('en', 'playedBytes');
      const work = `Memory added when the second channel plays in ${NATIVE_NAMES[language]}`;
      yield costRow(work, added, MOST_ADDED_BYTES, 1, megabytes);
    }
  });

type Costs = Record<'startUpMs' | 'idleBytes' | 'playedBytes', number>;

/** Starts a Discord bot, and plays in an English channel and then in a channel of the second language. */
const measure = (build: Build, secondLanguage: Language): Promise<Costs> =>
  withRig(
    'Discord',
    'SQLite',
    async (rig) => {
      const [first, second] = await openChannels(rig, 2);
      if (!first || !second) throw new Error('There is nowhere to play');
      const before = performance.now();
      const child = await rig.start();
      const startUpMs = performance.now() - before;
      await sleep(IDLE_MS);
      const idleBytes = residentMemory(child);
      await play(rig, first, 'en');
      await play(rig, second, secondLanguage);
      await sleep(IDLE_MS);
      return { startUpMs, idleBytes, playedBytes: residentMemory(child) };
    },
    build,
  );

async function play(rig: Rig, channelKey: ChannelKey, language: Language): Promise<void> {
  await rig.run?.(channelKey, 'setup', { language, posts: 'off' });
  for (const [command, options] of PLAY) await rig.send(channelKey, playerId(1), command, options);
}
