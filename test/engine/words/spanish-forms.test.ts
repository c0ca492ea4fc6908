// Spanish's regular forms, as the packed lexicon has them.
import { expect, test } from 'vitest';
import { regularForms } from '../../../scripts/words/es/forms.ts';
import { readEdits, readLines, readPackageFile } from '../../../scripts/words/files.ts';
import { expandHunspell } from '../../../scripts/words/hunspell.ts';
import { toTiles } from '../../../src/engine/words/languages.ts';
import { isName, kindOf } from '../../../src/engine/words/lexicon.ts';
import { spell } from '../../../src/engine/words/spelling.ts';
import { SLOW } from '../../support/slow.ts';

const kindOfSpelled = (word: string) => kindOf(toTiles(word, 'es'), 'es');

test.each([
  ['infinitives', 'apagarlo lavarla abrirlas buscarlo decírselo oírlo irnos ocurrírsele'],
  ['gerunds', 'lavándose mandándote diciéndoselo yéndonos construyéndolas'],
  ['commands for tú', 'cómpralo cómpramelo duérmete envíalo cuídate síguelo húyele'],
  ['short commands', 'dímelo hazlo póntelo mantenlo deshazte vete dáselo estate'],
  ['commands for usted and ustedes', 'dígame siéntese búsquenlo váyanse deme'],
  ['commands for nosotros', 'sentémonos vámonos hagámoslo démoselo'],
  ['commands for vosotros', 'sentaos vestíos idos decidme'],
  ['forms for vos', 'contalo decime contámelo tenés podés'],
  ['diminutives', 'cafecito poquito amiguita agüita tacita camioncito cancioncita florecita cochecito puertecita'],
  [
    'more diminutives',
    'arbolito lapicito solcito golito piececito limpito calladita momentico problemilla lueguito pingüinitos',
  ],
  ['superlatives', 'riquísimo larguísimas felicísima amabilísimo sucísima calentísimo'],
  ['verbs that the dictionary lists form by form', 'jugándolo juégatela ándale huélelo'],
  ['everyday forms that share their tiles with a rare word', 'solito solitas'],
  ['adverbs', 'ágilmente tímidamente torpemente cortésmente'],
])('%s score, and are shown with their accents', (_, list) => {
  const words = list.split(' ');
  expect(words.filter((word) => !kindOfSpelled(word))).toEqual([]);
  expect(words.map((word) => spell(toTiles(word, 'es'), 'es').toLowerCase())).toEqual(words);
});

test.each([
  ['a pronoun on a tense that takes none', 'comprabalo comeremoslo compreslo'],
  ['pronouns in the wrong order', 'compralome darlele'],
  ['a suffix that breaks the spelling', 'amigito tazita cafeito rapidomente'],
  ['forms of a blocked word', 'jodelo follamela malparidito culearse'],
  ['forms of a word that sits badly at work', 'violame masturbate retrasadito'],
  ['a pronoun on a tense that the rules took for a command', 'olieselo cabrialo'],
])('%s is refused', (_, list) => {
  expect(list.split(' ').filter((word) => ![undefined, 'blocked'].includes(kindOfSpelled(word)))).toEqual([]);
});

test('a regular form scores, though it is also a name', () => {
  expect([kindOf('FELICISIMO', 'es'), isName('FELICISIMO', 'es')]).toEqual(['bonus', false]);
});

test('every hundredth base has all its forms packed', () => {
  const bases = readLines('es/bases.txt').filter((_, index) => index % 100 === 0);
  const forms = bases.flatMap(regularForms).filter(({ length }) => length <= 16);
  expect(forms.length).toBeGreaterThan(20_000);
  expect(forms.filter((form) => !kindOfSpelled(form))).toEqual([]);
});

// The dictionary lists pronouns for only some verbs, and misspells a few of those forms: "hundios", "atraiéndolos".
test.runIf(SLOW)("the rules spell 99% of the dictionary's own verbs with pronouns as the dictionary does", () => {
  const [aff, dic] = ['index.aff', 'index.dic'].map((file) => readPackageFile('dictionary-es', file));
  // These verbs get no forms, on purpose.
  const unfit = new Set([...readEdits('es', 'blocked'), ...readEdits('es', 'never-target')]);
  const listed = expandHunspell(aff, dic).filter(({ entry, flag = '' }) => /[^A-Za-z]/.test(flag) && !unfit.has(entry));
  const generated = new Set(readLines('es/bases.txt').flatMap(regularForms));
  expect(listed.length).toBeGreaterThan(40_000);
  expect(listed.filter(({ text }) => generated.has(text)).length / listed.length).toBeGreaterThan(0.99);
});
