// What players were told, against what was stored. Each check returns its violations.
import type { Find } from '../src/rules/scoring.ts';
import type { StoredFind } from './journal.ts';
import type { Guess, Judged, Reply } from './replies.ts';

/** A guess, with the finds that it stored. */
interface Call extends Guess {
  stored: StoredFind[];
}

const judgementsOf = ({ replies }: Guess) => replies.filter((reply) => reply.kind === 'judged');
const nameOf = ({ id, via, person }: Guess) => `${person}'s call ${id} on ${via}`;
const keyOf = (person: string, board: string, word: string) => `${person}'s ${word} on ${board}`;
const wasRestored = ({ storedAt }: StoredFind) => storedAt === 0;

const storedAs = ({ stored }: Call, { board }: Judged, { word }: Find) =>
  stored.find((find) => find.board === board && find.word === word);

export function matchCalls(guesses: Guess[], journal: StoredFind[]): Call[] {
  const calls = new Map<string, Call>(guesses.map((guess) => [guess.id, { ...guess, stored: [] }]));
  for (const find of journal.filter((one) => !wasRestored(one))) {
    const receipted = find.callIds.flatMap((id) => calls.get(id) ?? []);
    const own = receipted.filter(({ person, words }) => person === find.person && words.includes(find.word));
    // A guess on the page and its twin in chat can share a millisecond and a commit, each on a board of its own.
    const call = own.find(({ puzzleId }) => puzzleId === find.puzzleId) ?? own.find(({ puzzleId }) => !puzzleId);
    call?.stored.push(find);
  }
  return [...calls.values()];
}

export function* lostFinds(calls: Call[], journal: StoredFind[]): Iterable<string> {
  for (const { person, board, word, pointsNow, wasReplaced } of journal.filter(wasRestored)) {
    if (pointsNow === null && !wasReplaced) yield `${keyOf(person, board, word)} was restored, and is no longer stored`;
  }
  for (const call of calls) {
    for (const reply of judgementsOf(call)) {
      for (const scored of reply.scored) {
        const find = storedAs(call, reply, scored);
        const told = `${nameOf(call)} was told that ${scored.word} scored`;
        if (!find) yield `${told}, and it did not store that`;
        else if (find.pointsNow === null && !find.wasReplaced) yield `${told}, and that is no longer stored`;
      }
    }
  }
}

export function* untrueReplies(calls: Call[], journal: StoredFind[]): Iterable<string> {
  yield* wrongScores(calls);
  yield* deniedFinds(calls, journal);
  yield* falseRepeats(calls, journal);
}

/** A word that scored is stored with those points, and scores once. */
function* wrongScores(calls: Call[]): Iterable<string> {
  const announced = new Set<StoredFind>();
  for (const call of calls) {
    for (const reply of judgementsOf(call)) {
      for (const scored of reply.scored) {
        const find = storedAs(call, reply, scored);
        if (!find) continue;
        const points = find.pointsNow ?? find.points;
        const told = `${nameOf(call)} was told that ${scored.word} scored ${scored.points}`;
        if (points !== scored.points) yield `${told}, and it is stored with ${points}`;
        if (announced.has(find)) yield `${told}, as another reply had said already`;
        announced.add(find);
      }
    }
  }
}

/** Every find was stored by a call that said so, or that left it open. */
function* deniedFinds(calls: Call[], journal: StoredFind[]): Iterable<string> {
  const allows = (reply: Reply, { board, word }: StoredFind) =>
    reply.kind === 'judged'
      ? reply.board === board && reply.scored.some((scored) => scored.word === word)
      : reply.kind === 'in-doubt' || reply.kind === 'silence';

  for (const call of calls) {
    for (const find of call.stored.filter((one) => !call.replies.some((reply) => allows(reply, one)))) {
      yield `${nameOf(call)} stored ${find.word} on ${find.board}, and was told ${JSON.stringify(call.replies)}`;
    }
  }
  const accountedFor = new Set(calls.flatMap(({ stored }) => stored));
  for (const { person, board, word } of journal.filter((find) => !accountedFor.has(find) && !wasRestored(find))) {
    yield `${keyOf(person, board, word)} is stored, and no guess has a receipt for it`;
  }
}

/** Whatever was called found or done already, was. */
function* falseRepeats(calls: Call[], journal: StoredFind[]): Iterable<string> {
  const times = new Map(journal.map(({ person, board, word, storedAt }) => [keyOf(person, board, word), storedAt]));
  for (const call of calls) {
    if (call.replies.some(({ kind }) => kind === 'duplicate') && call.stored.length === 0) {
      yield `${nameOf(call)} was taken for a duplicate, and no delivery of it stored anything`;
    }
    if (call.replies.length > 0 && call.replies.every(({ kind }) => kind === 'empty')) {
      yield `${nameOf(call)} was taken for a duplicate at every delivery`;
    }
    for (const { board, repeats, heardAt } of judgementsOf(call)) {
      for (const word of repeats) {
        const storedAt = times.get(keyOf(call.person, board, word)) ?? Number.POSITIVE_INFINITY;
        if (storedAt > heardAt) yield `${nameOf(call)} was told that ${word} was already found, and it was not`;
      }
    }
  }
}
