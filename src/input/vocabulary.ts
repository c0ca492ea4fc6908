// Each language's words for times, days and numbers. The readers take all of them, whatever a channel's language is.
import { LANGUAGES, type Language } from '../engine/words/languages.ts';

/** The source of a regular expression over `plain` text, so in capitals and without accents. */
type Pattern = string;

interface Vocabulary {
  /** From one to twelve. */
  numbers: Pattern[];
  minutes: Pattern;
  /** The words between a board's two sides. */
  by: string[];

  /** What may come before a time. */
  at: Pattern;
  /** What may follow an hour, and stand before its minutes. */
  hours: Pattern;
  oClock: Pattern;
  noon: Pattern;
  midnight: Pattern;
  /** With the minutes that each adds to the hour. */
  fractions: [Pattern, number][];
  /** With the first and last hour of each. Hours after midnight count on from 24, so that 12 at night is 24. */
  partsOfDay: [Pattern, first: number, last: number][];

  /** From Monday on. */
  weekdays: Pattern[];
  /** Too like other words to be days except beside each other, as in `L-V`. M could be any of three days. */
  initials: Pattern[];
  everyDay: Pattern;
  workdays: Pattern;
  weekend: Pattern;
  noDays: Pattern;
  /** What adds nothing to a list of days. */
  daysFiller: Pattern;
  through: Pattern;
  and: Pattern;
  except: Pattern;
  /** In a mistyped list of days. It is matched as typed, with any accents. */
  signOfDays: Pattern;

  /** Whole names, from January on, with `|` between a month's spellings. */
  months: string[];
  yesterday: Pattern;
  today: Pattern;
  tomorrow: Pattern;
  dayAfterTomorrow: Pattern;
  /** What adds nothing to a day or a date. */
  dateFiller: Pattern;
  /** The first of a month, in a word. */
  first: Pattern;

  /** The newest daily puzzle that has closed. */
  latest: Pattern;
  /** What may stand around `yesterday` or `today` when they name a puzzle. */
  puzzleFiller: Pattern;
  /** What may come before a puzzle's number. */
  numbered: Pattern;

  /** What may come before a place, as in `en Madrid` and `heure de Paris`. */
  inPlace: Pattern;
  /** It may be part of a name, as in `hora de La Paz`, or not, as in `hora de la India`. */
  article: Pattern;
}

export const YES = ['yes', 'sí', 'oui'] as const;
export const NO = ['no', 'non'] as const;

const words = (list: string) => list.split(' ');

const VOCABULARIES: Record<Language, Vocabulary> = {
  en: {
    numbers: words('ONE TWO THREE FOUR FIVE SIX SEVEN EIGHT NINE TEN ELEVEN TWELVE'),
    minutes: 'M|MINS?|MINUTES?',
    by: ['BY'],

    at: 'AT',
    hours: 'H',
    oClock: "O['’]?CLOCK",
    noon: '(12 )?NOON|MIDDAY',
    midnight: '(12 )?MIDNIGHT',
    fractions: [],
    partsOfDay: [],

    // A lone T or S could be either of two days.
    weekdays: [
      'M|MON|MONDAYS?',
      'TU|TUES?|TUESDAYS?',
      'W|WEDS?|WEDNESDAYS?',
      'TH|THUR?S?|THURSDAYS?',
      'F|FRI|FRIDAYS?',
      'SAT|SATURDAYS?',
      'SUN|SUNDAYS?',
    ],
    initials: [],
    everyDay: 'DAILY|(EVERY|EACH)[ _-]?DAY|ALL',
    workdays: '(WEEK|WORK(ING)?|BUSINESS)[ _-]?DAYS?|MON_?FRI',
    weekend: 'WEEKENDS?',
    noDays: 'NONE|NEVER|NO|DAYS',
    daysFiller: '^(ON|EVERY|EACH|ONLY)|ONLY$',
    through: 'TO|THROUGH|THRU',
    and: 'AND',
    except: 'EXCEPT|BUT NOT|BUT',
    signOfDays: 'day|week|^(mon|tue|wed|thu|fri|sat|sun)\\b',

    months: words('JANUARY FEBRUARY MARCH APRIL MAY JUNE JULY AUGUST SEPTEMBER OCTOBER NOVEMBER DECEMBER'),
    yesterday: 'YESTERDAY',
    today: 'TODAY',
    tomorrow: 'TOMORROW',
    dayAfterTomorrow: 'DAY AFTER TOMORROW',
    dateFiller: '^ON (THIS |NEXT |THE )?|^(THIS|NEXT|THE) |(?<=\\d)(ST|ND|RD|TH)\\b|\\bOF\\b',
    first: 'FIRST',

    latest: 'LAST|LATEST|PREVIOUS',
    puzzleFiller: "(?<=DAY)['’]?S\\b| PUZZLE$",
    numbered: 'PUZZLE|WORDTRAIL|NUMBER|NO\\.?',

    inPlace: 'TIME IN ',
    article: 'THE ',
  },

  es: {
    numbers: words('UN[AO]? DOS TRES CUATRO CINCO SEIS SIETE OCHO NUEVE DIEZ ONCE DOCE'),
    minutes: 'MINS?|MINUTOS?',
    by: ['POR'],

    // Not LA alone, which is Los Angeles.
    at: 'A LAS?|LAS|AL?',
    hours: 'HORAS?|HRS?|HS',
    oClock: 'EN PUNTO',
    noon: '(12 )?MEDIO ?DIA',
    midnight: '(12 (DE LA )?)?MEDIA ?NOCHE',
    fractions: [
      ['Y CUARTO', 15],
      ['Y MEDIA', 30],
      ['MENOS CUARTO', -15],
    ],
    partsOfDay: [
      ['(DE|EN|POR) LA MANANA', 0, 12],
      ['DEL (MEDIO ?)?DIA', 6, 15],
      ['(DE|EN|POR) LA TARDE', 12, 21],
      ['(DE|EN|POR) LA NOCHE', 18, 29],
      ['(DE|EN|POR) LA MADRUGADA', 24, 31],
    ],

    weekdays: words('LUN(ES)? MAR(TES)? MIE(RC?|RCOLES)? JUE(V|VES)? VIE(R|RNES)? SAB(ADOS?)? DOM(INGOS?)?'),
    initials: words('LU? MA X|MI JU? VI? SA? DO?'),
    // Only at the end, since `todos los días de lunes a viernes` is five days.
    everyDay: '((TODOS LOS DIAS|CADA DIA)( DE LA SEMANA)?|TODOS|TODA LA SEMANA|(A )?DIARI[AO]|DIARIAMENTE)(?=\\W*$)',
    workdays: '(DIAS? (DE )?)?(ENTRE ?SEMANA|LABORABLES?|LABORAL(ES)?|HABIL(ES)?)|DIAS? DE (SEMANA|DIARIO)',
    weekend: '(EN )?FIN(ES)? DE SEMANA|FINDES?',
    noDays: 'NINGUNO|NUNCA',
    daysFiller: '(TODOS|CADA|LOS|EL|DIAS?|DEL?|DESDE|SOLO|SOLAMENTE)(?=,? \\w)|SOLAMENTE$',
    through: 'AL?|HASTA',
    and: '(?<=\\w\\W+)Y(?= \\w)',
    except: 'EXCEPTO|SALVO|MENOS|PERO NO',
    signOfDays:
      '\\bd[ií]as?\\b|semana|lunes|martes|rcoles|jueves|viernes|s[aá]bado|^(lun|mar|mi[eé]|jue|vie)(?![^\\s,.-])',

    months: words('ENERO FEBRERO MARZO ABRIL MAYO JUNIO JULIO AGOSTO SEPTIEMBRE|SETIEMBRE OCTUBRE NOVIEMBRE DICIEMBRE'),
    yesterday: 'AYER',
    today: 'HOY',
    tomorrow: 'MANANA',
    dayAfterTomorrow: 'PASADO MANANA',
    // The º of `1.º` folds to O.
    dateFiller: '\\b(PARA|EL|ESTE|PROXIMO|DIA|DEL?) | (PROXIMO|QUE VIENE)$|(?<=\\b1)\\.?(°|(E?R)?O\\b)',
    first: 'PRIMERO',

    latest: 'ULTIM[AO]|ANTERIOR',
    puzzleFiller: '\\b(EL|LA|DE|PUZZ?LE|RETO|TABLERO|PARTIDA) | (PUZLE|RETO|TABLERO|PARTIDA)$',
    numbered: 'EL|PUZLE|RETO|TABLERO|PARTIDA|NUMERO|NUM\\.?|NRO\\.?|N\\.? ?[O°]',

    inPlace: '(EN )?(HORA|HORARIO) (DEL? )?|EN ',
    article: '(EL|LAS?|LOS) ',
  },

  fr: {
    numbers: words('UNE? DEUX TROIS QUATRE CINQ SIX SEPT HUIT NEUF DIX ONZE DOUZE'),
    minutes: 'MN|MINS?|MINUTES?',
    by: ['PAR', 'SUR'],

    at: 'A|VERS',
    hours: 'HEURES?|H',
    oClock: 'PILE|PRECISES?',
    noon: 'MIDI',
    midnight: 'MINUIT',
    fractions: [
      ['ET QUART', 15],
      ['ET DEMIE?', 30],
      ['MOINS (LE )?QUART', -15],
    ],
    partsOfDay: [
      ['(DU|LE) MATIN|DU MAT', 0, 11],
      ['(DE )?L\\W?APRES\\W?MIDI', 12, 19],
      ['(DU|LE) SOIR', 16, 24],
      ['(DE )?LA NUIT', 21, 29],
    ],

    weekdays: words('LUN(DIS?)? MAR(DIS?)? MER(C|CREDIS?)? JEU(DIS?)? VEN(D|DREDIS?)? SAM(EDIS?)? DIM(ANCHES?)?'),
    initials: words('LU? MA ME JE? VE? SA? DI?'),
    everyDay:
      '((TOUS LES JOURS|CHAQUE JOUR)( DE LA SEMAINE)?|TOUS|TOUTE LA SEMAINE|QUOTIDIEN(NE|NEMENT)?|7 ?J ?/ ?7)(?=\\W*$)',
    workdays: '(JOURS? )?(EN SEMAINE|OUVRES?|OUVRABLES?)|JOURS? DE SEMAINE',
    weekend: 'WEEK[ -]?ENDS?|(EN |LA )?FINS? DE SEMAINE',
    noDays: 'AUCUN|JAMAIS',
    daysFiller: '(TOUS|CHAQUE|LES?|JOURS?|D[EU]|SEULEMENT|UNIQUEMENT)(?=,? \\w)|(SEULEMENT|UNIQUEMENT)$',
    through: '(JUSQU\\W?)?AU?',
    // Only between two words, since `weekdays ET` ends in a zone.
    and: '(?<=\\w\\W+)ET(?= \\w)',
    except: 'SAUF|EXCEPTE|HORS|MAIS PAS',
    signOfDays: '\\bjours?\\b|semaine|(lun|mar|cre|jeu|dre|same)di|dimanche|^(lun|mar|mer|jeu|ven)(?![^\\s,.-])',

    months: words('JANVIER FEVRIER MARS AVRIL MAI JUIN JUILLET AOUT SEPTEMBRE OCTOBRE NOVEMBRE DECEMBRE'),
    yesterday: 'HIER',
    today: 'AUJOURD\\W?HUI',
    tomorrow: 'DEMAIN',
    dayAfterTomorrow: 'APRES\\W?DEMAIN',
    dateFiller: '\\b(POUR|LE|CE|PROCHAIN) | PROCHAIN$|(?<=\\b1) ?ER\\b',
    first: 'PREMIER',

    latest: 'DERNIERE?|PRECEDENTE?',
    puzzleFiller: "\\b(LE|LA|CELLE|CELUI|DEFI|GRILLE|PARTIE) |\\bD['’ ]| (DEFI|GRILLE|PARTIE)$",
    numbered: 'LE|DEFI|GRILLE|PARTIE|NUMERO|N ?[O°]',

    inPlace: "(A )?(L['’ ]?)?HEURE (DES? |DU |D['’ ])?|(A|AUX?|EN) ",
    article: "(LES?|LA) |L['’ ]",
  },
};

export const vocabularies: Vocabulary[] = LANGUAGES.map((language) => VOCABULARIES[language]);

type Keys<Value> = { [Key in keyof Vocabulary]: Vocabulary[Key] extends Value ? Key : never }[keyof Vocabulary];

/** One pattern for what any language has for this. */
export const anyWordFor = (idea: Keys<Pattern>): Pattern =>
  `(?:${vocabularies.map((vocabulary) => vocabulary[idea]).join('|')})`;

export const whole = (pattern: Pattern): RegExp => new RegExp(`^(?:${pattern})$`);

/** Finds a word's place in any language's list, counting from 1. It gives 0 for any other word. */
export function placeIn(list: 'numbers' | 'weekdays' | 'initials'): (word: string) => number {
  const places = vocabularies.flatMap((vocabulary) =>
    vocabulary[list].map((pattern, index) => ({ name: whole(pattern), place: index + 1 })),
  );
  return (word) => places.find(({ name }) => name.test(word))?.place ?? 0;
}
