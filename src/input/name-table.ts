// What each command, option and fixed value is called in each language. Any language's words work in any channel.
import type { Language } from '../engine/words/languages.ts';

/** Each language's words, with `|` between them. The first is the one that the bot shows. Accents are optional in input. */
export type Names = Record<Language, string>;

type Table = Record<string, Names>;

export const COMMANDS = {
  guess: {
    en: 'guess|word|answer|try|submit',
    es: 'palabra|escribir|probar|adivinar|responder|respuesta|enviar',
    fr: 'mot|proposer|deviner|essayer|réponse|essai|proposition',
  },
  board: {
    en: 'board|web|link|browser|open|page',
    es: 'tablero|enlace|navegador|abrir|página',
    fr: 'tracer|lien|navigateur|ouvrir|plateau',
  },
  puzzle: {
    en: 'puzzle|play|start|today|grid|words|game',
    es: 'reto|jugar|juego|hoy|empezar|palabras|sopa|desafío|iniciar|comenzar|partida',
    fr: 'défi|jouer|grille|mots|jeu|partie|commencer|aujourd’hui|thème',
  },
  hint: { en: 'hint|clue', es: 'pista|pistas', fr: 'indice|indices|piste|astuce' },
  leaderboard: {
    en: 'leaderboard|score|scores|top|rank|ranking|standings|lb',
    es: 'clasificación|puntos|puntuación|puntaje|marcador|tabla|posiciones',
    fr: 'classement|palmarès|podium|pointage|points',
  },
  round: { en: 'round', es: 'ronda', fr: 'manche' },
  practice: { en: 'practice|solo|training', es: 'práctica|practicar|entrenar', fr: 'entraînement|entraîner|pratique' },
  stats: {
    en: 'stats|statistics|streak|profile|me',
    es: 'estadísticas|racha|perfil|yo|rango|nivel',
    fr: 'statistiques|série|profil|moi|statistique|niveau',
  },
  recap: {
    en: 'recap|yesterday|answers|results|solution',
    es: 'soluciones|ayer|solución|respuestas|resultados|resumen',
    fr: 'solutions|hier|réponses|résultats|archives|résultat',
  },
  remind: {
    en: 'remind|reminder|reminders|notify',
    es: 'recordatorio|recordatorios|recordar|recuérdame|aviso|avisar|avísame',
    fr: 'rappel|rappels|rappeler|rappelle-moi|notification',
  },
  define: {
    en: 'define|definition|meaning',
    es: 'definir|definición|significado|diccionario',
    fr: 'définir|définition|sens|dictionnaire',
  },
  share: { en: 'share', es: 'compartir', fr: 'partager|partage' },
  team: { en: 'team|teams', es: 'equipo|equipos', fr: 'équipe|équipes' },
  suggest: { en: 'suggest', es: 'sugerir', fr: 'suggérer' },
  help: {
    en: 'help|rules|commands|how|info|about|h',
    es: 'ayuda|reglas|comandos|instrucciones|cómo',
    fr: 'aide|règles|commandes|comment|règle',
  },
  forget: { en: 'forget', es: 'olvidar|olvídame', fr: 'oublier|oublie-moi' },
  setup: {
    en: 'setup|settings|config|configure|options',
    es: 'ajustes|configurar|configuración|opciones',
    fr: 'réglages|paramètres|configurer|configuration|réglage|paramètre',
  },
  post: { en: 'post', es: 'publicar', fr: 'publier|republier' },
  allow: { en: 'allow', es: 'aceptar|permitir|admitir', fr: 'autoriser|accepter' },
  custom: { en: 'custom', es: 'personalizar|personalizado|crear', fr: 'personnaliser|créer' },
  season: { en: 'season', es: 'temporada', fr: 'saison' },
  report: {
    en: 'report|analytics|activity',
    es: 'informe|reporte|actividad',
    fr: 'bilan|rapport|activité|participation',
  },
  exclude: { en: 'exclude', es: 'excluir', fr: 'exclure' },
  move: { en: 'move', es: 'trasladar|mover|traer', fr: 'transférer|déplacer' },
  hosts: {
    en: 'hosts|host|admins|moderators',
    es: 'anfitriones|anfitrión|administradores|moderadores',
    fr: 'organisateurs|organisateur|hôtes|hôte|modérateurs|organisatrice|organisatrices|animateurs|animatrices',
  },
} satisfies Table;

/** The commands that only the terminal has. */
export const TERMINAL_COMMANDS = {
  quit: { en: 'quit|exit', es: 'salir', fr: 'quitter|sortir' },
  as: { en: 'as', es: 'soy', fr: 'joueur|joueuse' },
} satisfies Table;

/** These words only get a suggestion, because a wrong guess at their meaning would change or post something. */
export const SUGGESTIONS = {
  puzzle: { en: 'my', es: 'mis', fr: 'mes' },
  round: { en: 'race|timed|rematch|join', es: 'unirme|unirse|contrarreloj|revancha', fr: 'rejoindre|revanche|chrono' },
  practice: { en: 'replay', es: 'repetir', fr: 'rejouer' },
  'practice reveal:yes': { en: 'reveal', es: 'revelar|rendirse|rendirme', fr: 'révéler|dévoiler|abandonner' },
  forget: { en: 'delete|privacy', es: 'borrar|eliminar|privacidad', fr: 'supprimer|effacer|confidentialité' },
  setup: { en: 'schedule|time|timezone', es: 'horario|hora|idioma', fr: 'horaire|heure|fuseau|langue' },
  'setup posts:off': {
    en: 'stop|pause|off|disable|mute|unsubscribe',
    es: 'parar|detener|pausa|pausar|desactivar|silenciar|cerrar',
    fr: 'arrêter|suspendre|désactiver',
  },
  'setup posts:on': {
    en: 'resume|on|enable|subscribe',
    es: 'activar|reactivar|reanudar',
    fr: 'reprendre|activer|réactiver',
  },
  allow: { en: 'add', es: 'añadir|agregar', fr: 'ajouter' },
  exclude: { en: 'ban|kick|disqualify|unban|restore', es: 'expulsar|descalificar|readmitir', fr: 'bannir|réintégrer' },
} satisfies Table;

/** A plural S is optional in an option's name. */
export const OPTIONS = {
  add: { en: 'add', es: 'añadir|agregar', fr: 'ajouter' },
  clue: { en: 'clue', es: 'pista', fr: 'indice|piste' },
  confirm: { en: 'confirm', es: 'confirmar', fr: 'confirmer' },
  days: { en: 'days', es: 'días', fr: 'jours' },
  from: { en: 'from', es: 'desde|de', fr: 'depuis|de' },
  game: { en: 'game', es: 'juego', fr: 'jeu' },
  grid: { en: 'grid', es: 'cuadrícula|tablero|grilla', fr: 'grille' },
  language: { en: 'language|lang', es: 'idioma', fr: 'langue' },
  minutes: {
    en: 'minutes|for|start|start for',
    es: 'minutos|de|durante|empezar|empezar de|duración|tiempo',
    fr: 'durée|de|pendant|lancer|commencer',
  },
  name: { en: 'name', es: 'nombre', fr: 'nom' },
  next: { en: 'next', es: 'próximo|siguiente', fr: 'prochain|suivant' },
  of: { en: 'of|by', es: 'por|de', fr: 'par|de|des' },
  on: { en: 'on|day|date|for', es: 'día|fecha', fr: 'jour|date' },
  page: { en: 'page', es: 'página', fr: 'page' },
  period: { en: 'period', es: 'periodo', fr: 'période' },
  ping: { en: 'ping|mention|role', es: 'mención|mencionar|rol', fr: 'mention|mentionner|rôle' },
  player: {
    en: 'player|for|of|with|vs',
    es: 'persona|jugador|jugadora|con|contra|usuario',
    fr: 'personne|joueur|joueuse|avec|contre',
  },
  posts: { en: 'posts', es: 'publicación|publicaciones|publicar', fr: 'publication|publier' },
  puzzle: { en: 'puzzle', es: 'reto', fr: 'défi' },
  remove: { en: 'remove|delete', es: 'quitar|retirar|eliminar|borrar', fr: 'retirer|enlever|supprimer' },
  reset: { en: 'reset', es: 'restablecer', fr: 'réinitialiser' },
  restore: { en: 'restore|undo', es: 'readmitir|restaurar|deshacer', fr: 'réintégrer|rétablir|annuler' },
  reveal: { en: 'reveal', es: 'revelar', fr: 'révéler' },
  rounds: { en: 'rounds', es: 'rondas', fr: 'manches' },
  show: { en: 'show', es: 'mostrar', fr: 'afficher|montrer' },
  size: { en: 'size', es: 'tamaño', fr: 'taille' },
  teams: { en: 'teams', es: 'equipos', fr: 'équipes' },
  time: { en: 'time|at|hour', es: 'hora|horario', fr: 'heure' },
  title: { en: 'title', es: 'título', fr: 'titre' },
  to: { en: 'to', es: 'para|a|al|hacia', fr: 'pour|vers|au' },
  topic: { en: 'topic', es: 'sobre|tema', fr: 'sujet' },
  word: { en: 'word', es: 'palabra', fr: 'mot' },
  words: { en: 'words', es: 'palabras', fr: 'mots' },
  zone: { en: 'zone|time zone|tz|in', es: 'zona|zona horaria|huso|ciudad', fr: 'fuseau|fuseau horaire|ville' },
} satisfies Table;

/** The fixed values of options, and the other words that a command looks for. */
export const VALUES = {
  yes: { en: 'yes|true', es: 'sí', fr: 'oui' },
  no: { en: 'no|false', es: 'no', fr: 'non' },
  confirm: { en: 'confirm', es: 'confirmar|confirmo', fr: 'confirmer|confirme' },
  on: {
    en: 'on|resume',
    es: 'activar|activado|activada|activadas|activo|activa|reanudar|encender|prender|habilitar',
    fr: 'activer|activé|activée|activées|actif|reprendre',
  },
  off: {
    en: 'off|pause|stop',
    es: 'desactivar|desactivado|desactivada|desactivadas|pausar|pausa|parar|detener|apagar|deshabilitar',
    fr: 'désactiver|désactivé|désactivée|désactivées|suspendre|arrêter|arrêt',
  },
  open: { en: 'open', es: 'abierto|abrir', fr: 'ouvert|ouvrir' },
  closed: { en: 'closed', es: 'cerrado|cerrar', fr: 'fermé|fermer' },
  none: { en: 'none', es: 'ninguno|ninguna|nada', fr: 'aucun|aucune|rien' },
  leave: { en: 'leave', es: 'dejar|abandonar', fr: 'quitter' },
  never: { en: 'never', es: 'nunca', fr: 'jamais' },
  cancel: {
    en: 'cancel|clear|delete|remove|undo',
    es: 'cancelar|cancela|anular|borrar|eliminar|quitar',
    fr: 'annuler|annule|supprimer|effacer|retirer',
  },
  ordinary: { en: 'ordinary|normal', es: 'cancelar|normal', fr: 'annuler|ordinaire' },
  mixed: { en: 'mixed|mix|varied', es: 'variado|mixto', fr: 'variable|varié|variée|mixte' },

  anyone: { en: 'anyone|everyone|everybody', es: 'cualquiera|todos|todo el mundo', fr: 'tout le monde|tous' },
  hosts: {
    en: 'hosts|host|hosts only|admins|admin',
    es: 'anfitriones|anfitrión|solo anfitriones|administradores|anfitriona|anfitrionas',
    fr: 'organisateurs|organisateur|organisateurs seulement|hôtes|hôte|organisatrices|animateurs',
  },
  nobody: { en: 'nobody', es: 'nadie', fr: 'personne' },
  me: { en: 'me|my|mine|myself', es: 'mí|yo|mis|mías|mío', fr: 'moi|mes|miennes' },
  channel: { en: 'channel', es: 'canal|el canal', fr: 'canal|le canal|salon|le salon' },
  here: { en: 'here', es: 'aquí', fr: 'ici' },
  list: { en: 'list', es: 'lista|listar', fr: 'liste|lister' },

  again: {
    en: 'again|same|current',
    es: 'repetir|otra vez|de nuevo|la misma|misma|actual',
    fr: 'revoir|répéter|le même|même|actuel',
  },
  another: {
    en: 'another|another word|skip',
    es: 'otra|otro|otra palabra|saltar|cambiar|siguiente|otra pista',
    fr: 'autre|un autre|une autre|autre mot|un autre mot|passer|changer|autre indice|un autre indice',
  },
  new: { en: 'new', es: 'nuevo|nueva', fr: 'nouveau|nouvel|nouvelle' },
  'new board': {
    en: 'new board|another board',
    es: 'nuevo tablero|tablero nuevo|otro tablero',
    fr: 'nouvelle grille|autre grille|une autre grille',
  },
  more: {
    en: 'more|tell me more|more commands',
    es: 'más|dime más|más comandos',
    fr: 'plus|encore|en savoir plus|plus de commandes',
  },
  start: {
    en: 'start|join|now',
    es: 'empezar|empieza|iniciar|comenzar|unirme|unirse|ya|ahora',
    fr: 'lancer|commencer|démarrer|rejoindre|maintenant',
  },
  reveal: {
    en: 'reveal|answers|give up',
    es: 'revelar|soluciones|respuestas|rendirse|me rindo|solución|terminar',
    fr: 'révéler|dévoiler|solutions|réponses|abandonner|j’abandonne|solution',
  },
  reset: {
    en: 'reset|sign out|log out|logout|revoke',
    es: 'restablecer|reiniciar|cerrar sesión|revocar',
    fr: 'réinitialiser|déconnecter|déconnexion|révoquer',
  },
  privacy: { en: 'privacy|privacy policy|contact', es: 'privacidad|contacto', fr: 'confidentialité|vie privée' },
  /** The words to ignore in a line such as `remind me every day at 6pm`. */
  please: {
    en: 'please|me|on|at|every day|everyday|daily',
    es: 'por favor|todos los días|cada día|a diario',
    fr: 'svp|moi|tous les jours|chaque jour',
  },

  points: { en: 'points|players|score|scores', es: 'puntos|jugadores', fr: 'points|joueurs' },
  teams: { en: 'teams|team', es: 'equipos|equipo', fr: 'équipes|équipe' },
  streaks: { en: 'streaks|streak', es: 'rachas|racha', fr: 'séries|série' },
  themes: { en: 'themes|theme', es: 'temas|tema', fr: 'thèmes|thème' },

  today: {
    en: 'today|day|daily|this puzzle',
    es: 'hoy|día|de hoy|del día|diaria|este reto',
    fr: 'aujourd’hui|jour|du jour|ce défi',
  },
  week: {
    en: 'week|this week|weekly',
    es: 'semana|esta semana|semanal|de la semana|de esta semana',
    fr: 'semaine|cette semaine|de la semaine|hebdo|hebdomadaire',
  },
  month: {
    en: 'month|this month|monthly',
    es: 'mes|este mes|mensual|del mes|de este mes',
    fr: 'mois|ce mois|ce mois-ci|du mois|mensuel',
  },
  all: {
    en: 'all|all time|ever',
    es: 'general|todo|siempre|total|global|histórico|acumulado',
    fr: 'général|tout|toujours|depuis le début|global',
  },
  season: { en: 'season|this season', es: 'temporada|esta temporada', fr: 'saison|cette saison' },
  yesterday: { en: 'yesterday|last puzzle', es: 'ayer|reto anterior|de ayer', fr: 'hier|dernier défi|défi précédent' },
  'last week': {
    en: 'last week|previous week',
    es: 'semana pasada|la semana pasada|semana anterior',
    fr: 'semaine dernière|la semaine dernière|semaine passée|la semaine passée|semaine précédente',
  },
  'last month': {
    en: 'last month|previous month',
    es: 'mes pasado|el mes pasado|mes anterior',
    fr: 'mois dernier|le mois dernier|mois passé|le mois passé|mois précédent',
  },
  'last season': {
    en: 'last season|previous season',
    es: 'temporada pasada|la temporada pasada|temporada anterior',
    fr: 'saison dernière|la saison dernière|saison passée|saison précédente',
  },

  // Discord suggests these schedules. `vocabulary.ts` has the words that read them.
  daily: { en: 'daily', es: 'todos los días', fr: 'tous les jours' },
  weekdays: { en: 'weekdays', es: 'entre semana', fr: 'en semaine' },
  weekends: { en: 'weekends', es: 'fines de semana', fr: 'week-ends' },
  fridays: { en: 'fridays', es: 'viernes', fr: 'vendredis' },
  'mon,wed,fri': { en: 'mon,wed,fri', es: 'lun,mié,vie', fr: 'lun,mer,ven' },
  'sun-thu': { en: 'sun-thu', es: 'dom-jue', fr: 'dim-jeu' },
} satisfies Table;

export type CommandName = keyof typeof COMMANDS;
export type OptionName = keyof typeof OPTIONS;
export type ValueName = keyof typeof VALUES;
