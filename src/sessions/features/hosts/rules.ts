export const MOST_HOSTS = 20;
