// Builds `bases.txt`: the verbs, nouns and adjectives that regular forms are made from, found by the dictionary's flags.
import { readEdits, toListed } from '../files.ts';
import type { Form } from '../recipe.ts';
import { regularForms } from './forms.ts';
import { IRREGULAR_VERBS, verbOf } from './pronouns.ts';

/** A line of `bases.txt`, and the headword that it comes from. */
interface BaseLine {
  headword: string;
  line: string;
}

/** The dictionary flags an adjective with one form for both genders just as it flags a noun, so its ending decides. */
const ADJECTIVE_ENDING = /([aei]l|e|[aio]z|ar|[eiy]or|[ií]sta|ún|ortés|oven)$/;

export function listBases(forms: Form[]): BaseLine[] {
  const blocked = readEdits('es', 'blocked');
  const isFit = (word: string) => /^\p{Ll}{2,}$/u.test(word) && !blocked.has(toListed(word, 'es'));
  const families = new Map<string, Form[]>();
  for (const form of forms) {
    if (isFit(form.headword)) families.set(form.headword, [...(families.get(form.headword) ?? []), form]);
  }
  const bases = [
    ...IRREGULAR_VERBS.map((verb) => ({ headword: verb[0], line: `verb ${verb.join(' ')}` })),
    ...[...families].flatMap(([headword, family]) => linesOf(headword, family).map((line) => ({ headword, line }))),
  ];
  const byLine = new Map(bases.map((base) => [base.line, base]));
  return [...byLine.values()].sort((a, b) => (a.line < b.line ? -1 : 1));
}

/** A word with conjugations is a verb, a word with a feminine is taken for an adjective, and one with a plural for a noun. */
function linesOf(headword: string, family: Form[]): string[] {
  const textsOf = (kind: Form['kind']) => family.filter((form) => form.kind === kind).map(({ text }) => text);
  const isIrregular = IRREGULAR_VERBS.some(([infinitive]) => infinitive === headword);
  const verb = isIrregular ? undefined : verbOf(headword, textsOf('conjugation'));
  const feminines = textsOf('feminine');
  const hasPlural = textsOf('plural').length > 0;
  const isAdjective = feminines.length > 0 || (hasPlural && ADJECTIVE_ENDING.test(headword));
  // An adverb has no flags, and takes a diminutive as a noun does: "lueguito".
  const isAdverb = family.every(({ kind }) => kind === 'headword') && /^.{4,}[oa]$/.test(headword);
  const participles = textsOf('participle').filter((participle) => !participle.endsWith('s'));
  return [
    ...(verb ? [`verb ${verb.join(' ')}`] : []),
    ...((hasPlural || isAdverb) && !isAdjective ? [`noun ${headword}`] : []),
    ...[...(isAdjective ? [headword] : []), ...feminines, ...participles].map((word) => `adjective ${word}`),
  ];
}

/** The regular forms of the headwords that the edit lists keep out of rows and columns. */
export function unfitFormsOf(bases: BaseLine[]): Form[] {
  const unfit = new Set([...readEdits('es', 'never-target'), ...readEdits('es', 'never-straight')]);
  return bases
    .filter(({ headword }) => unfit.has(toListed(headword, 'es')))
    .flatMap(({ headword, line }) => regularForms(line).map((text) => ({ text, headword, kind: 'conjugation' })));
}
