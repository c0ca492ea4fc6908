/** The bot's logs and metrics. Never pass it a guessed word, a person's name or a token. */
export interface Monitor {
  acknowledged(platform: string, command: string, ms: number): void;
  judged(verdict: string): void;
  posted(platform: string, lagMs: number): void;
  removed(platform: string, space: string): void;
  failed(platform: string, stage: string, error: unknown): void;
}
