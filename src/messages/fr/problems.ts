// Sentences that explain why a person's input could not be parsed.

import { LONGEST_WORD, SHORTEST_WORD } from '../../engine/words/languages.ts';
import { MAX_SIDE } from '../../input/grids.ts';
import { optionIn, valueIn } from '../../input/names.ts';
import type { Problem } from '../../input/problems.ts';
import { excerpt } from '../../input/text.ts';
import { LONGEST_LINE, MOST_WORDS } from '../../input/words.ts';
import { LANGUAGE_LIST } from '../neutral.ts';
import { anyOf, count, quote } from './phrases.ts';

const utcOffset = (hours: number) => `UTC${hours < 0 ? '−' : '+'}${Math.abs(hours)}`;

const options = (problem: { options: string[] }) => problem.options.map((name) => optionIn(name, 'fr'));

export function problem(problem: Problem): string {
  switch (problem.kind) {
    case 'no-guess':
      return 'Tapez un mot à proposer, avec les lettres de A à Z.';
    case 'guess-too-long':
      return `Proposez au plus ${MOST_WORDS} mots et ${LONGEST_LINE} caractères à la fois. Rien n’a été compté.`;
    case 'not-one-word':
      return `Indiquez un seul mot de ${SHORTEST_WORD} à ${LONGEST_WORD} lettres, sans espace ni chiffre.`;
    case 'not-word-list':
      return 'Indiquez les mots à cacher en les séparant par des virgules, comme GÂTEAU, BOUGIES.';
    case 'line-too-long':
      return `Ne dépassez pas ${LONGEST_LINE} caractères.`;
    case 'not-a-time':
      return `${quote(problem.typed)} n’est pas une heure valide. Essayez 9h30, 18h ou midi.`;
    case 'not-a-puzzle':
      return `${quote(problem.typed)} ne désigne aucun défi. Indiquez son numéro, par exemple 12, ou « hier ».`;
    case 'not-a-page':
      return `${quote(problem.typed)} ne désigne aucune page. Indiquez son numéro, par exemple 2.`;
    case 'no-days':
      return 'Choisissez au moins un jour, par exemple « vendredi » ou « lun,mer,ven ». Pour arrêter le jeu, utilisez jeu:désactiver.';
    case 'not-days':
      return `${quote(problem.typed)} n’est pas une liste de jours. Essayez « tous les jours », « en semaine », « vendredi », « lun,mer,ven » ou « lun-jeu ».`;
    case 'not-a-day':
      return `${quote(problem.typed)} n’est pas une date. Essayez vendredi, demain, 14 mars ou 2027-03-14.`;
    case 'ambiguous-date':
      return `Dans ${quote(problem.typed)}, on peut confondre le jour et le mois. Écrivez la date sous la forme 14 mars ou 2027-03-14.`;
    case 'not-one-person':
      return 'Indiquez une seule personne, sans rien après son nom.';
    case 'everyone':
      return 'Wordtrail ne mentionne jamais tout le monde. Choisissez un rôle ou un groupe d’utilisateurs que l’on peut rejoindre et quitter.';
    case 'not-a-role':
      return `${quote(problem.typed)} n’est ni un rôle ni un groupe. Tapez @ et choisissez dans la liste, ou indiquez « aucun ». Sur Slack, l’identifiant d’un groupe convient aussi.`;
    case 'text-too-long':
      return `${quote(problem.typed)} est trop long. Ne dépassez pas ${problem.most} caractères.`;
    case 'not-minutes':
      return `${quote(problem.typed)} n’est pas une durée de manche. Indiquez un nombre entier de minutes, de ${problem.fewest} à ${problem.most}.`;
    case 'unknown-zone':
      return `${quote(problem.typed)} n’est pas un fuseau horaire connu. Essayez une grande ville de votre fuseau, comme Montréal ou Paris.`;
    case 'zone-offset':
      return `Un décalage comme ${quote(problem.typed)} ne suivrait pas les changements d’heure. Indiquez une ville, comme Paris ou Montréal.`;
    case 'reversed-offset':
      return `${quote(problem.typed)} signifie ${utcOffset(-problem.hours)}, et non ${utcOffset(problem.hours)}. Pour lever le doute, indiquez une ville de votre fuseau, comme Paris ou Montréal.`;
    case 'ambiguous-zone':
      return `${quote(problem.typed)} peut désigner ${anyOf(problem.choices)}. Réessayez en précisant votre fuseau.`;
    case 'not-a-choice':
      return `${quote(problem.typed)} ne fait pas partie des choix possibles : ${problem.choices.map((value) => valueIn(value, 'fr')).join(', ')}.`;
    case 'not-a-language':
      return `${quote(problem.typed)} ne fait pas partie des langues de Wordtrail : ${LANGUAGE_LIST}.`;
    case 'given-twice':
      return `${quote(optionIn(problem.typed, 'fr'))} apparaît deux fois. Une seule fois suffit.`;
    case 'no-such-option':
      return `L’option ${quote(problem.typed)} n’existe pas. Cette commande accepte : ${options(problem).join(', ')}.${problem.isInText ? ' Si cela fait partie de votre texte, mettez-le entre guillemets.' : ''}`;
    case 'not-understood':
      return `Wordtrail n’a pas compris ${quote(problem.typed)} : ce n’est pas une valeur possible pour ${anyOf(options(problem))}.`;
    case 'which-option': {
      const named = options(problem).map((name) => `${name}:${excerpt(problem.typed)}`);
      return `${quote(problem.typed)} peut vouloir dire ${anyOf(named)}. Réessayez en précisant l’option.`;
    }
    case 'empty-grid':
      return 'La grille est vide : indiquez ses lignes de lettres, comme AMIS/RTEV/BOLA.';
    case 'grid-too-large':
      return `Cette grille est trop grande : ne dépassez pas ${MAX_SIDE} lignes de ${MAX_SIDE} lettres.`;
    case 'not-a-grid':
      return `Indiquez une grille comme AMIS/RTEV/BOLA, ou un seul mot de ${SHORTEST_WORD} à ${LONGEST_WORD} lettres, sans chiffre. Pour plusieurs mots, écrivez mot:CAFÉ, THÉ.`;
    case 'stray-character': {
      const character = /\p{C}/u.test(problem.character) ? 'un caractère invisible' : `« ${problem.character} »`;
      return `La ligne ${problem.row} contient ${character} : utilisez seulement les lettres de A à Z.`;
    }
    case 'ragged-row':
      return `La ligne ${problem.row} a ${count(problem.length, 'lettre')}, mais la première en a ${problem.width} : toutes doivent avoir la même longueur.`;
  }
}
