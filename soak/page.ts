// The page's calls, made over HTTP as the page makes them.

import type { GuessResult } from '../src/rules/turns.ts';
import type { PostCalls, Refused } from '../src/web/calls.ts';
import { LINK_HEADER } from '../src/web/calls.ts';
import type { Bot } from './bots.ts';
import { type Reply, readGuessed, readRefusal, SILENCE } from './replies.ts';

export interface PageAnswer {
  status: number;
  body: unknown;
}

/** A move is posted, and without one it is a question. Undefined if the process was not there to answer. */
export async function callPage(bot: Bot, token: string, path: string, move?: PostCalls['guess']['ask']) {
  if (!bot.isReady) return undefined;
  const request = {
    method: move ? 'POST' : 'GET',
    headers: { [LINK_HEADER]: token },
    body: JSON.stringify(move),
  };
  try {
    const response = await fetch(`${bot.address}/play/api/${path}`, request);
    return { status: response.status, body: await response.json() } satisfies PageAnswer;
  } catch (error) {
    // This is how fetch reports a connection that was refused or cut.
    if (error instanceof TypeError) return undefined;
    throw error;
  }
}

export function readPageAnswer(answer?: PageAnswer): Reply {
  if (!answer) return SILENCE;
  if (answer.status === 200) return readGuessed(answer.body as GuessResult);
  const { refusal, message } = answer.body as Refused;
  return refusal === 'duplicate' ? { kind: 'duplicate' } : readRefusal(message);
}
