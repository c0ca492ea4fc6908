// Attaches pronouns to a verb's infinitive, gerund and commands: "apagarlo", "lavándose", "cómpramelo".
import { countSyllables, keepStress } from './stress.ts';

/** The forms of a verb that take pronouns, in the order that `bases.txt` lists them. */
export type Verb = [
  infinitive: string,
  gerund: string,
  tu: string,
  usted: string,
  nosotros: string,
  vosotros: string,
  ustedes: string,
];

const DIRECT = ['lo', 'la', 'los', 'las'];
const THIRD_PERSON = [...DIRECT, 'le', 'les'];

/** The pronouns that a form takes alone, and those that it takes in pairs. "Se" stands for "le" before "lo". */
function pronounsWith(...personal: string[]) {
  const firsts = [...new Set([...personal, 'se'])];
  return {
    alone: [...personal, ...THIRD_PERSON],
    pairs: firsts.flatMap((first) => DIRECT.map((second) => first + second)),
  };
}

type Pronouns = ReturnType<typeof pronounsWith>;

const ANYONE = pronounsWith('me', 'te', 'se', 'nos', 'os');
ANYONE.pairs.push('seme', 'sete', 'sele', 'senos', 'seles');
const TU = pronounsWith('me', 'te', 'nos');
const USTED = pronounsWith('me', 'se', 'nos');
const NOSOTROS = pronounsWith('nos');
const VOSOTROS = pronounsWith('me', 'nos', 'os');

function attach(form: string, { alone, pairs }: Pronouns): string[] {
  const [beforeOne, beforeTwo] = [keepStress(form, 1), keepStress(form, 2)];
  return [...alone.map((pronoun) => beforeOne + pronoun), ...pairs.map((pair) => beforeTwo + pair)];
}

/** "Sentemos" and "nos" give "sentémonos". */
const withoutS = (word: string): string => word.replace(/mos(?=(nos|se)(l[oa]s?)?$)/, 'mo');

/** "Sentad" and "os" give "sentaos", and "vestid" gives "vestíos". Only "idos" keeps its D. */
const withoutD = (word: string): string => word.replace(/(?<=.)idos$/, 'íos').replace(/(?<=..)d(?=os(l[oa]s?)?$)/, '');

/** The command and the present tense for "vos" come from the command for "vosotros": "contá", "contás", "contalo". */
function formsForVos(vosotros: string): string[] {
  const command = keepStress(vosotros, 2).slice(0, -1);
  return countSyllables(command) > 1 ? [command, `${command}s`, ...attach(command, TU)] : [];
}

export function verbForms([infinitive, gerund, tu, usted, nosotros, vosotros, ustedes]: Verb): string[] {
  return [
    ...attach(infinitive, ANYONE),
    ...attach(gerund, ANYONE),
    ...attach(tu, TU),
    ...attach(usted, USTED),
    ...attach(ustedes, USTED),
    ...attach(nosotros, NOSOTROS).map(withoutS),
    ...attach(vosotros, VOSOTROS).map(withoutD),
    ...formsForVos(vosotros),
  ];
}

/** The commands for "tú" that are not the present tense. Compounds follow them: "mantén", "deshaz". */
const SHORT_COMMANDS: [RegExp, string][] = [
  [/^decir$/, 'di'],
  [/^(pon|ten|ven)[ei]r$/, '$1'],
  [/poner$/, 'pón'],
  [/(t|v)en[ei]r$/, '$1én'],
  [/hacer$/, 'haz'],
  [/^salir$/, 'sal'],
];

/** Verbs that the dictionary lists form by form, or whose commands follow no rule. */
export const IRREGULAR_VERBS: Verb[] = [
  ['andar', 'andando', 'anda', 'ande', 'andemos', 'andad', 'anden'],
  ['dar', 'dando', 'da', 'dé', 'demos', 'dad', 'den'],
  ['estar', 'estando', 'está', 'esté', 'estemos', 'estad', 'estén'],
  ['haber', 'habiendo', 'he', 'haya', 'hayamos', 'habed', 'hayan'],
  ['ir', 'yendo', 've', 'vaya', 'vamos', 'id', 'vayan'],
  ['jugar', 'jugando', 'juega', 'juegue', 'juguemos', 'jugad', 'jueguen'],
  ['oler', 'oliendo', 'huele', 'huela', 'olamos', 'oled', 'huelan'],
  ['poder', 'pudiendo', 'puede', 'pueda', 'podamos', 'poded', 'puedan'],
  ['prever', 'previendo', 'prevé', 'prevea', 'preveamos', 'preved', 'prevean'],
  ['ser', 'siendo', 'sé', 'sea', 'seamos', 'sed', 'sean'],
  ['ver', 'viendo', 've', 'vea', 'veamos', 'ved', 'vean'],
];

/** Picks the forms that take pronouns out of a verb's conjugations. Undefined if the verb lacks one of them. */
export function verbOf(infinitive: string, conjugations: string[]): Verb | undefined {
  const stem = infinitive.slice(0, -2);
  // The present tenses have the shortest form with each ending, once a few short forms of other tenses are set aside.
  const otherTenses = [`${stem}ían`, `${stem}iesen`, `${stem}ieren`, `${stem}rían`, `${infinitive}ían`];
  const forms = conjugations.filter((form) => !otherTenses.includes(form)).sort((a, b) => a.length - b.length);
  const shortest = (ending: RegExp) => forms.find((form) => ending.test(form));
  const isFirstConjugation = infinitive.endsWith('ar');
  const they = shortest(isFirstConjugation ? /an$/ : /en$/);
  const ustedes = shortest(isFirstConjugation ? /en$/ : /an$/);
  const nosotros = shortest(isFirstConjugation ? /emos$/ : /(?<!í|ér)amos$/);
  // The gerund is longer than a present tense such as "mando".
  const gerund = forms.findLast((form) => form.endsWith('ndo'));
  if (!they || !ustedes || !nosotros || !gerund) return undefined;
  const short = SHORT_COMMANDS.find(([ending]) => ending.test(infinitive));
  const tu = short ? infinitive.replace(...short) : they.slice(0, -1);
  return [infinitive, gerund, tu, ustedes.slice(0, -1), nosotros, `${infinitive.slice(0, -1)}d`, ustedes];
}
