// The table of names, and lines typed in Spanish and French.
import { describe, expect, test } from 'vitest';
import { commands } from '../../commands/index.ts';
import { splitCommand } from '../../src/chat/action.ts';
import { readRequest } from '../../src/chat/request.ts';
import { LANGUAGES } from '../../src/engine/words/languages.ts';
import { daysOption } from '../../src/input/days.ts';
import { COMMANDS, OPTIONS, SUGGESTIONS, TERMINAL_COMMANDS, VALUES } from '../../src/input/name-table.ts';
import { commandLineIn, commandNamed, isOptionNamed, optionIn, valueIn, wordsOf } from '../../src/input/names.ts';
import { en } from '../../src/messages/index.ts';

function read(line: string) {
  const call = splitCommand(line);
  const command = commands.find(({ name }) => name === call.action.command);
  const request = readRequest(command, call);
  if ('explain' in request) return JSON.stringify(request.explain(en));
  return { command: request.command.name, ...('values' in request && { ...request.values, leftOut: request.leftOut }) };
}

describe('the table', () => {
  test('has a row for each command and each option, and no other', () => {
    expect(Object.keys(COMMANDS)).toEqual(commands.map(({ name }) => name));
    expect(new Set(Object.keys(OPTIONS))).toEqual(new Set(commands.flatMap(({ options }) => Object.keys(options))));
  });

  test("shows each row's own key in English", () => {
    const rows = [COMMANDS, TERMINAL_COMMANDS, OPTIONS, VALUES].flatMap((table) => Object.entries(table));
    expect(rows.filter(([key, { en }]) => en.split('|')[0] !== key).map(([key]) => key)).toEqual([]);
  });

  test('gives no word to two commands, and only suggests words that are no command', () => {
    for (const [name, names] of Object.entries(COMMANDS)) {
      expect(wordsOf(names).filter((word) => commandNamed(word) !== name)).toEqual([]);
    }
    const others = [SUGGESTIONS, TERMINAL_COMMANDS].flatMap((table) => Object.values(table).flatMap(wordsOf));
    expect(others.filter(commandNamed)).toEqual([]);
  });

  test("gives no word to two of a command's options", () => {
    for (const names of commands.map(({ options }) => Object.keys(options))) {
      for (const name of names) {
        const shared = wordsOf(OPTIONS[name]).filter(
          (word) => names.filter((one) => isOptionNamed(one, word)).length > 1,
        );
        expect(shared).toEqual([]);
      }
    }
  });

  test.each(LANGUAGES)('in %s, every choice is read back from the words that the bot shows for it', (language) => {
    const choices = commands.flatMap(({ name, options }) =>
      Object.entries(options).flatMap(([option, { choices = [] }]) =>
        choices.map((value) => `${name} ${option}:${value}`),
      ),
    );
    expect(choices.length).toBeGreaterThan(30);
    for (const line of choices) {
      expect(read(line), line).toHaveProperty('command');
      expect(read(commandLineIn(line, language)), line).toEqual(read(line));
    }
    for (const days of daysOption.suggest(''))
      expect(daysOption.read(valueIn(days, language))).toEqual(daysOption.read(days));
  });

  test('leaves text that is not a name as it is', () => {
    expect([valueIn('constructor', 'es'), optionIn('__proto__', 'fr')]).toEqual(['constructor', '__proto__']);
    expect(commandLineIn('remind time:8:30 zone:New York', 'fr')).toBe('rappel heure:8:30 fuseau:New York');
  });
});

test.each([
  ['pista', 'hint'],
  ['AYUDA', 'help'],
  ['¿Ayuda?', 'help'],
  ['clasificacion semana pasada canal', 'leaderboard last week channel'],
  ['clasificacio\u0301n general', 'leaderboard all'],
  ['classement ce mois-ci', 'leaderboard month'],
  ['palabra café mesa', 'guess cafe mesa'],
  ['mot mots: été', 'guess ete'],
  ['hint otra', 'hint another'],
  ['pista dime más', 'hint more'],
  ['indice un autre', 'hint another'],
  ['round empezar', 'round start'],
  ['ronda de 5 minutos', 'round 5'],
  ['ronda 2 minutos tamaño 5', 'round 2 size 5'],
  ['manche de deux minutes', 'round 2'],
  ['manche durée : 4 taille : 6', 'round minutes:4 size:6'],
  ['practica nuevo', 'practice new'],
  ['práctica me rindo', 'practice give up'],
  ['entrainement nouvelle grille', 'practice new board'],
  ['entraînement défi 12', 'practice puzzle 12'],
  ['soluciones reto 3', 'recap 3'],
  ['solutions hier', 'recap yesterday'],
  ['ayuda anfitriones', 'help hosts'],
  ['aide pour les organisateurs', 'help hosts'],
  ['recuérdame todos los días a las 6 de la tarde por favor', 'remind 6pm'],
  ['recordatorio cancelar', 'remind off'],
  ['rappelle-moi tous les jours à 18h', 'remind 6pm'],
  ['ajustes hora: 9:30 zona horaria: Madrid días: entre semana', 'setup time:9:30 zone:Madrid days:weekdays'],
  ['ajustes 9:30 hora de Madrid días hábiles', 'setup time:9:30 zone:Madrid days:weekdays'],
  ['ajustes pausar', 'setup off'],
  ['ajustes rondas solo anfitriones', 'setup rounds hosts'],
  ['ajustes mención: nadie', 'setup ping:off'],
  ['ajustes juego cerrado', 'setup game off'],
  ['reglages 9h30 heure de Paris taille variable', 'setup time:9:30 zone:Paris size:mixed'],
  ['réglages manches : tout le monde', 'setup rounds:anyone'],
  ['réglages fuseau horaire : Montréal', 'setup zone:Montreal'],
  ['aceptar quitar tuit', 'allow remove tuit'],
  [
    'personalizar palabras: regalo, vela título: Fiesta día: viernes',
    'custom word:regalo, vela title:Fiesta on:friday',
  ],
  ['personalizar palabra:regalo titulo:Fiesta', 'custom word:regalo title Fiesta'],
  ['personnaliser mot:gâteau titre:Le grand jour: enfin', 'custom word:gâteau title:Le grand jour: enfin'],
  ['personnaliser titre : Départ indice : un pot', 'custom title:Départ clue:un pot'],
  ['clasificación de la semana', 'leaderboard week'],
  ['personalizar cancelar', 'custom cancel'],
  ['temporada nombre:Copa confirmar:sí', 'season name:Copa confirm:yes'],
  ['excluir <@U1> readmitir', 'exclude <@U1> restore'],
  ['organisateurs retirer <@U1>', 'hosts remove <@U1>'],
  ['trasladar desde <#C1>', 'move from <#C1>'],
  ['oublier oui', 'forget yes'],
])('%j is read as %j', (line, english) => {
  expect(read(english)).toHaveProperty('command');
  expect(read(line)).toEqual(read(english));
});

test.each(['ajustes mención: todos', 'réglages mention : tout le monde'])('%j is refused as @everyone is', (line) => {
  expect(read(line)).toBe(read('setup ping:@everyone'));
});

test.each(['parar', 'chrono', 'borrar sí', 'readmitir Ada', 'révéler', 'unban Ada'])(
  '%j is only suggested, and runs nothing',
  (line) => {
    expect(read(line)).toContain('There is no');
  },
);

test.each([
  ['custom pausa', { word: { words: ['PAUSA'] } }],
  ['custom palabra:esquí nieve pista trineo', { word: { words: ['ESQUI', 'NIEVE', 'PISTA', 'TRINEO'] } }],
  ['custom word:livre titre auteur', { word: { words: ['LIVRE', 'TITRE', 'AUTEUR'] } }],
  ['custom word:sol, luna, día, mañana', { word: { words: ['SOL', 'LUNA', 'DIA', 'MAÑANA'], dated: undefined } }],
  ['custom title:En una palabra: gracias', { title: 'En una palabra: gracias' }],
  ['custom titre:Le grand jour : vendredi', { title: 'Le grand jour : vendredi' }],
  ['custom title: El gran día: mañana', { title: 'El gran día: mañana' }],
  ['custom clue:Primera pista: es dulce', { clue: 'Primera pista: es dulce' }],
  ['custom title En la pista de baile', { title: 'En la pista de baile' }],
  ['custom title Fiesta del día de mañana', { title: 'Fiesta del día de mañana' }],
  ['season Nom de code', { name: 'Nom de code' }],
  ['setup días de diario', { days: 'weekdays' }],
  ['setup 9:00 días de semana', { time: 540, days: 'weekdays' }],
  ['setup jours de semaine', { days: 'weekdays' }],
  ['setup 6 heures 15', { time: 375 }],
  ['exclude Con Murphy', { player: { name: 'Con Murphy' } }],
  ['stats Jugador 2', { player: { name: 'Jugador 2' } }],
  ['stats con <@U1>', { player: { id: 'U1' } }],
  ['excluir readmitir Ada', { restore: { name: 'Ada' } }],
])('in %j, an ordinary word is not taken for a translated name', (line, values) => {
  const { command: _, leftOut, ...given } = read(line);
  expect([Object.keys(given), leftOut]).toEqual([Object.keys(values), '']);
  expect(given.word ? { word: { dated: undefined, ...given.word } } : given).toMatchObject(values);
});
