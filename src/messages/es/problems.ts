// Sentences that explain why a person's input could not be parsed.

import { LONGEST_WORD, SHORTEST_WORD } from '../../engine/words/languages.ts';
import { MAX_SIDE } from '../../input/grids.ts';
import { optionIn, valueIn } from '../../input/names.ts';
import type { Problem } from '../../input/problems.ts';
import { excerpt } from '../../input/text.ts';
import { LONGEST_LINE, MOST_WORDS } from '../../input/words.ts';
import { LANGUAGE_LIST } from '../neutral.ts';
import { anyOf, count, EXAMPLE_GRID, quote } from './phrases.ts';

const utcOffset = (hours: number) => `UTC${hours < 0 ? '−' : '+'}${Math.abs(hours)}`;

const options = (problem: { options: string[] }) => problem.options.map((name) => optionIn(name, 'es'));

export function problem(problem: Problem): string {
  switch (problem.kind) {
    case 'no-guess':
      return 'Escribe una palabra, con letras de la A a la Z.';
    case 'guess-too-long':
      return `Envía como máximo ${MOST_WORDS} palabras y ${LONGEST_LINE} caracteres cada vez. Este intento no cuenta.`;
    case 'not-one-word':
      return `Escribe una sola palabra de ${SHORTEST_WORD} a ${LONGEST_WORD} letras, sin espacios ni números.`;
    case 'not-word-list':
      return 'Escribe las palabras que quieres esconder separadas por comas, como PASTEL, VELAS.';
    case 'line-too-long':
      return `No pases de ${LONGEST_LINE} caracteres.`;
    case 'not-a-time':
      return `${quote(problem.typed)} no es una hora. Prueba con 9:30, 18 h o 6 de la tarde.`;
    case 'not-a-puzzle':
      return `${quote(problem.typed)} no es un reto. Escribe su número, como 12, o «ayer».`;
    case 'not-a-page':
      return `${quote(problem.typed)} no es una página. Escribe su número, como 2.`;
    case 'no-days':
      return 'Elige al menos un día, como viernes o lun,mié,vie. Para detener el juego, usa juego:desactivar.';
    case 'not-days':
      return `${quote(problem.typed)} no es una lista de días. Prueba con «todos los días», «de lunes a viernes» o «lun,mié,vie».`;
    case 'not-a-day':
      return `${quote(problem.typed)} no es un día. Prueba con viernes, mañana, 14 de marzo o 2027-03-14.`;
    case 'ambiguous-date':
      return `En ${quote(problem.typed)} no queda claro cuál es el día y cuál el mes. Escríbelo así: 14 de marzo o 2027-03-14.`;
    case 'not-one-person':
      return 'Indica una sola persona, sin nada después del nombre.';
    case 'everyone':
      return 'Wordtrail nunca menciona a todo el mundo. Elige un rol o grupo de usuarios al que se una quien quiera.';
    case 'not-a-role':
      return `${quote(problem.typed)} no es un rol ni un grupo de usuarios. Escribe @ y elige uno de la lista, o escribe «nadie». En Slack también sirve el ID del grupo.`;
    case 'text-too-long':
      return `${quote(problem.typed)} es demasiado largo. No pases de ${problem.most} caracteres.`;
    case 'not-minutes':
      return `${quote(problem.typed)} no sirve como duración de una ronda. Indica de ${problem.fewest} a ${problem.most} minutos, sin decimales.`;
    case 'unknown-zone':
      return `${quote(problem.typed)} no es una zona horaria conocida. Prueba con la ciudad más grande de tu zona, como Madrid o Ciudad de México.`;
    case 'zone-offset':
      return `Una diferencia fija como ${quote(problem.typed)} fallaría con el cambio de hora. Indica una ciudad, como Madrid.`;
    case 'reversed-offset':
      return `${quote(problem.typed)} significa ${utcOffset(-problem.hours)}, no ${utcOffset(problem.hours)}. Para evitar dudas, indica una ciudad de tu zona, como Madrid.`;
    case 'ambiguous-zone':
      return `${quote(problem.typed)} puede ser ${anyOf(problem.choices)}. Inténtalo de nuevo con tu zona.`;
    case 'not-a-choice':
      return `${quote(problem.typed)} no está entre los valores posibles: ${problem.choices.map((value) => valueIn(value, 'es')).join(', ')}.`;
    case 'not-a-language':
      return `${quote(problem.typed)} no está entre los idiomas de Wordtrail: ${LANGUAGE_LIST}.`;
    case 'given-twice':
      return `${quote(optionIn(problem.typed, 'es'))} aparece dos veces. Ponlo solo una.`;
    case 'no-such-option':
      return `No existe la opción ${quote(problem.typed)}. Este comando admite: ${options(problem).join(', ')}.${problem.isInText ? ' Si es parte de tu texto, pon el texto entre comillas dobles.' : ''}`;
    case 'not-understood':
      return `No se entendió ${quote(problem.typed)}: no sirve como valor de ${anyOf(options(problem))}.`;
    case 'which-option': {
      const named = options(problem).map((name) => `${name}:${excerpt(problem.typed)}`);
      return `${quote(problem.typed)} puede ser ${anyOf(named)}. Inténtalo de nuevo con la opción que quieras.`;
    }
    case 'empty-grid':
      return `La cuadrícula está vacía: escribe sus filas de letras, como ${EXAMPLE_GRID}.`;
    case 'grid-too-large':
      return `Esa cuadrícula es demasiado grande: usa como máximo ${MAX_SIDE} filas de ${MAX_SIDE} letras.`;
    case 'not-a-grid':
      return `Escribe una cuadrícula como ${EXAMPLE_GRID}, o una palabra de ${SHORTEST_WORD} a ${LONGEST_WORD} letras, sin números. Si son varias palabras, escribe antes «palabra:».`;
    case 'stray-character': {
      const character = /\p{C}/u.test(problem.character) ? 'un carácter invisible' : `«${problem.character}»`;
      return `La fila ${problem.row} contiene ${character}: usa solo letras de la A a la Z.`;
    }
    case 'ragged-row':
      return `La fila ${problem.row} tiene ${count(problem.length, 'letra')} y la primera tiene ${problem.width}: todas deben medir lo mismo.`;
  }
}
