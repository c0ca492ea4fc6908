import { describe, expect, test } from 'vitest';
import { listInflections } from '../../../scripts/words/en/inflections.ts';
import { readSources } from '../../../scripts/words/en/sources.ts';
import { readWordNet } from '../../../scripts/words/en/wordnet.ts';
import { readEdits } from '../../../scripts/words/files.ts';
import { listsOf } from '../../support/lists.ts';

const { targets, minor, bonus, kindOf, against } = listsOf('en');

describe('a word is what a player would expect', () => {
  test.each([
    ['everyday words', 'target', 'seat test line nine poster soot past stop preschool'],
    ['three-letter words', 'minor', 'cat tea red may'],
    ['plurals, regular or not', 'minor', 'cats boxes babies knives mice children women fingernails selfies'],
    ["verbs' -s forms", 'minor', 'eats goes tries passes'],
    ['words that only one region says, or nobody does', 'minor', 'carer especial'],
    ['regular compounds', 'bonus', 'midseason'],
    ['everyday words that Wikipedia seldom uses', 'target', 'fridge giggle pretzel snowman'],
    ['everyday inflections', 'target', 'snorted yawned chuckled shivered'],
    ['words that look like the plural of a demoted one', 'target', 'physics headquarters'],
    ['regional spellings', 'bonus', 'color colour center centre'],
    ['technical words', 'bonus', 'eigenvalue raster genera polynomials'],
    ['forced forms', 'bonus', 'foots leaved bests numbest'],
    ['words that sit badly at work', 'bonus', 'heroin torture tortured pansy retarding'],
    ['modern words and compounds', 'bonus', 'runtime clickbait zen dataset'],
    ['words that profanity filters trip on', 'target', 'knob cockpit assorted'],
    ['rare words', 'bonus', 'pirn ers flange'],
    ['clipped and crossword words', 'bonus', 'nit rev rep din gee gnu arable'],
    ['words that everyone knows', 'target', 'teaser roadmap jetpack iconic pesto reboot'],
    ['headwords of common forms', 'target', 'enraged enrage astonished astonish fingernail'],
    ['forms of a demoted word', 'bonus', 'erred revved dins lauded'],
    ['words that stand without their headword', 'target', 'jagged sophisticated forest stamina fulfilled'],
    ['the headwords that they stand without', 'bonus', 'jag sophisticate fore stamen fulfil fulfill'],
    ['newer words', 'bonus', 'lede tase nerf cami'],
    ['foods', 'bonus', 'rotini farro birria gochujang'],
    ['closed compounds', 'bonus', 'callout bowtie failsafe'],
    ['forms of added nouns', 'bonus', 'lightsabers photobombs jetpacks smartwatches'],
    ['forms of added verbs', 'bonus', 'unpauses unpausing tased tasing gamifies untagged'],
    ['forms of added adjectives', 'bonus', 'laggier jankiest'],
    ['forms that an added word does not take', 'refused', 'rotinis jetpacked lightsabering untaged unsended'],
    ['slurs', 'blocked', 'wetback blackamoor hottentot octaroon'],
    ['slurs with no everyday sense', 'blocked', 'coloreds orientals schizo harelip sodomite papist woofter'],
    ['slurs with an everyday sense', 'bonus', 'chink dike colored oriental pansy'],
    ['slurs inside HORIZON, PSYCHOLOGY and MASSAGE, which blocking would ban', 'bonus', 'hori cholo massa'],
    ['days, months and planets', 'name', 'monday mondays april jupiter'],
    ['places and peoples', 'name', 'london france norwegian italians'],
    ['first names and brands', 'name', 'sarah liam microsoft ikea'],
    ['names that are words too', 'target', 'march bill turkey'],
    ['nonsense and initialisms', 'refused', 'tlesa html pbs'],
  ])('%s: %s', (_, kind, words) => {
    expect(words.split(' ').filter((word) => kindOf(word) !== kind)).toEqual([]);
  });
});

test("a common word's headword is common, unless it is a regional spelling", () => {
  const { level, localLevel } = readSources();
  const standAlone = readEdits('en', 'stands-alone');
  const common = new Set([...targets, ...minor]);
  const links = listInflections(readWordNet()).filter(({ form }) => common.has(form) && !standAlone.has(form));
  const joined = new Set(links.filter(({ base }) => common.has(base)).map(({ form }) => form));
  const split = links.filter(({ form, base }) => !joined.has(form) && bonus.has(base));
  expect(split).not.toEqual([]);
  expect(split.filter(({ base }) => level(base) === localLevel(base))).toEqual([]);
});

test("English's own edits take effect", () => {
  expect(against('stands-alone', ['target', 'minor'])).toEqual([]);
  expect(against('extra-names', ['name'])).toEqual([]);
  for (const list of ['adjectives', 'nouns', 'verbs']) {
    expect(against(`extra-${list}`, ['target', 'minor', 'bonus'])).toEqual([]);
  }
  expect(against('demote', ['bonus', 'name', 'refused'])).toEqual([]);
  expect(against('never-target', ['bonus', 'name', 'refused'])).toEqual([]);
});
