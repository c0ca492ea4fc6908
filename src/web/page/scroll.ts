/** On a phone the lists are under the board, and the word may have been scrolled away. Never call it during a drag. */
export const bringIntoView = (): void => document.querySelector('.message')?.scrollIntoView({ block: 'nearest' });
