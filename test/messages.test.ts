// What the compiler cannot check of each language's sentences.

import { describe, expect, test } from 'vitest';
import { commands } from '../commands/index.ts';
import { splitCommand } from '../src/chat/action.ts';
import { readRequest } from '../src/chat/request.ts';
import { blockedTrails, solve } from '../src/engine/designer/solver.ts';
import { LANGUAGES, type Language, toTiles } from '../src/engine/words/languages.ts';
import { spell } from '../src/engine/words/spelling.ts';
import { messagesIn } from '../src/messages/index.ts';
import { SAMPLED_PATHS, stringsOf } from './support/sample-messages.ts';

/** Those of chat and those of the page. */
async function allStringsIn(language: Language) {
  const { page } = await import(`../src/messages/${language}/page.ts`);
  return stringsOf({ ...(await messagesIn(language)), page });
}

test('every sample is for a message that exists', async () => {
  const paths = new Set((await allStringsIn('en')).map(([path]) => path.split('()')[0]));
  expect(SAMPLED_PATHS.filter((path) => !paths.has(path))).toEqual([]);
});

describe.each(LANGUAGES)('in %s', async (language) => {
  const say = await messagesIn(language);
  const strings = await allStringsIn(language);

  test('the messages know their language', () => {
    expect([say.language, new Intl.Locale(say.locale).language]).toEqual([language, language]);
  });

  test('no message shows a missing value', () => {
    expect(strings.filter(([, text]) => /undefined|\bnull\b|NaN|Invalid Date|\[object |\$\{/.test(text))).toEqual([]);
  });

  test('labels fit the tightest place that either platform puts them', () => {
    const over = (most: number, texts: string[]) => texts.filter((text) => text.length > most);
    const abouts = commands.map(({ about }) => about(say));
    expect(over(100, [...abouts.map(({ summary }) => summary), say.slack.mainCommand])).toEqual([]);
    expect(
      over(
        45,
        abouts.flatMap(({ summary, ...labels }) => Object.values(labels)),
      ),
    ).toEqual([]);
    expect(over(24, [say.forms.submit, say.forms.close])).toEqual([]);
  });

  test('every command that is given as an example can be read whole', () => {
    const examples = strings.filter(([path, text]) => path.endsWith('.command') && !text.includes('…'));
    const unread = examples.filter(([, text]) => {
      const call = splitCommand(text);
      const request = readRequest(
        commands.find(({ name }) => name === call.action.command),
        call as never,
      );
      return 'explain' in request || ('leftOut' in request && request.leftOut);
    });
    expect(examples.length).toBeGreaterThan(10);
    expect(unread).toEqual([]);
  });

  test("help's example is a common word on a clean board", () => {
    const { rows, trace } = say.help.exampleBoard;
    expect(solve(rows, { language }).targets).toContain(trace);
    expect(blockedTrails(rows, language)).toEqual([]);
    expect(say.help.example).toContain(trace);
  });

  test('every word that is given as an example has its accents', () => {
    const examples = strings.flatMap(([, text]) => text.match(/(?<!\p{L})\p{Lu}{4,}(?!\p{L})/gu) ?? []);
    expect(examples.length).toBeGreaterThan(10);
    expect(examples.filter((word) => spell(toTiles(word, language), language) !== word)).toEqual([]);
  });

  test.skipIf(language === 'en')('no sentence has been left in English', async () => {
    const english = new Set((await allStringsIn('en')).map(([, text]) => text));
    const isCommand = ([path, text]) => /command$/.test(path) || /^\/?wordtrail /.test(text);
    const isSentence = ([path, text]) => !isCommand([path, text]) && /[a-z] [a-z]/i.test(text);
    expect(strings.filter(isSentence).filter(([, text]) => english.has(text))).toEqual([]);
  });
});
