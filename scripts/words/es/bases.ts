// Builds `bases.txt`: the verbs, nouns and adjectives that regular forms are made from, found by the dictionary's flags.
import { readEdits, toListed } from '../files.ts';
import type { Form } from '../recipe.ts';
import { IRREGULAR_VERBS, verbOf } from './pronouns.ts';

/** The dictionary flags an adjective with one form for both genders just as it flags a noun, so its ending decides. */
const ADJECTIVE_ENDING = /([aei]l|e|[aio]z|ar|[eiy]or|[ií]sta|ún|ortés|oven)$/;

/** The sorted lines of `bases.txt`. A word that is blocked or sits badly at work gets no forms, since those are ruder still. */
export function listBases(forms: Form[]): string[] {
  const unfit = new Set([...readEdits('es', 'blocked'), ...readEdits('es', 'never-target')]);
  const isFit = (word: string) => /^\p{Ll}{2,}$/u.test(word) && !unfit.has(toListed(word, 'es'));
  const families = new Map<string, Form[]>();
  for (const form of forms) {
    const isFitForm = isFit(form.headword) && (form.kind === 'conjugation' || isFit(form.text));
    if (isFitForm) families.set(form.headword, [...(families.get(form.headword) ?? []), form]);
  }
  const lines = [...families].flatMap(([headword, family]) => linesOf(headword, family));
  return [...new Set([...IRREGULAR_VERBS.map((verb) => `verb ${verb.join(' ')}`), ...lines])].sort();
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
