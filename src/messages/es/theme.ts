// Sentences about a board's theme. The page's bundle includes this file.

import type { PlayMessages } from '../index.ts';
import { allOf, count, listOf, nameOf } from './phrases.ts';

const titled = (title: string | null) => (title === null ? 'El tema del anfitrión' : `«${title}»`);

export const theme: PlayMessages['theme'] = {
  title: titled,
  rule: 'El título sugiere un tema. Para resolverlo, encuentra todas las palabras del tema y la palabra clave.',
  size: (words) => `${count(words, 'palabra')} del tema y la palabra clave`,
  progress({ words, found, isSolved, link }) {
    if (isSolved) return link ? `resuelto: ${link}` : 'resuelto';
    if (found.length === words) return 'solo falta la palabra clave';
    return `${found.length} de ${count(words, 'palabra')} del tema`;
  },
  solved: '🎊 ¡Resolviste el tema!',
  found: (words) => `Palabras del tema: ${words}`,
  solvedBy: (names) => `🧩 Tema resuelto por ${listOf(names.map(nameOf), 3)}`,
  nobodySolved: 'Nadie resolvió el tema.',
  nobodySolvedAny: 'Nadie resolvió ningún tema.',
  revealed({ title, link, words }) {
    const about = link ? ` (${link})` : '';
    const heading = title === undefined ? 'El tema' : titled(title);
    return ['🧩 ', { strong: heading }, words.length > 0 ? `${about}: ${allOf(words)}.` : `${about}.`];
  },
};
