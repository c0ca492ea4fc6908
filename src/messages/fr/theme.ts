// Sentences about a board's theme. The page's bundle includes this file.

import type { PlayMessages } from '../index.ts';
import { count, namesOf } from './phrases.ts';

const titled = (title: string | null) => (title === null ? 'Le thème des organisateurs' : `« ${title} »`);

export const theme: PlayMessages['theme'] = {
  title: titled,
  rule: 'Le titre de la grille évoque un thème. Pour élucider ce thème, trouvez tous ses mots et le mot-clé.',
  size: (words) => `${count(words, 'mot')} du thème et le mot-clé`,
  progress({ words, found, isSolved, link }) {
    if (isSolved) return link ? `thème élucidé (${link})` : 'thème élucidé';
    if (found.length === words) return 'il ne manque que le mot-clé';
    return `${count(found.length, 'mot')} du thème sur ${words}`;
  },
  solved: '🎊 Vous avez élucidé le thème !',
  found: (words) => `Mots du thème : ${words}`,
  solvedBy: (names) => `🧩 Thème élucidé par ${namesOf(names, 3)}`,
  nobodySolved: 'Personne n’a élucidé le thème.',
  nobodySolvedAny: 'Personne n’a élucidé de thème.',
  revealed({ title, link, words }) {
    const about = link ? ` (${link})` : '';
    const heading = title === undefined ? 'Le thème' : titled(title);
    return ['🧩 ', { strong: heading }, words.length > 0 ? `${about} : ${words.join(', ')}.` : `${about}.`];
  },
};
