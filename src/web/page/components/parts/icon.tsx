/** Each icon is one stroked path on a grid of 24 by 24. */
const PATHS = {
  account: 'M12 4a4 4 0 1 0 .01 0M4.5 20.5c1-7 14-7 15 0',
  back: 'M14.5 6l-6 6 6 6',
  check: 'M5 12.5l4.5 4.5L19 7.5',
  close: 'M6.5 6.5l11 11m0-11l-11 11',
  copy: 'M9 9h11v11H9zM5.5 15H4V4h11v1.5',
  eye: 'M2.5 12C7 3.5 17 3.5 21.5 12 17 20.5 7 20.5 2.5 12M12 9.5a2.5 2.5 0 1 0 .01 0',
  forward: 'M9.5 6l6 6-6 6',
  help: 'M12 3a9 9 0 1 0 .01 0M9.3 9.5c.4-3.3 5.4-2.8 5.4 0 0 2-2.7 2-2.7 4M12 16.8v.1',
  hint: 'M9.5 17c0-3-3.5-4-3.5-8a6 6 0 0 1 12 0c0 4-3.5 5-3.5 8zM10.5 21h3',
  info: 'M12 3a9 9 0 1 0 .01 0M12 11.5v5M12 7.8v.1',
  link: 'M9.5 14.5l5-5M8 11l-2.5 2.5a3.5 3.5 0 0 0 5 5L13 16M16 13l2.5-2.5a3.5 3.5 0 0 0-5-5L11 8',
  new: 'M12 5v14M5 12h14',
  past: 'M4 6h16v14H4zM4 10.5h16M8.5 3.5v4m7-4v4',
  play: 'M8 5v14l11-7z',
  rotate: 'M20 12a8 8 0 1 1-2.5-5.8L20 8.5M20 3.5v5h-5',
  round: 'M13.5 3L5.5 13.5h6l-1 7.5 8-10.5h-6z',
  scores: 'M7.5 4h9v5.5a4.5 4.5 0 0 1-9 0zM7.5 6H4c0 3.5 1.5 5 4 5m8.5-5H20c0 3.5-1.5 5-4 5M12 14v6m-4 0h8',
  share: 'M12 15V4M8 7.5l4-4 4 4M5 13v7h14v-7',
  signOut: 'M10 4H5v16h5M10 12h10m-4-4l4 4-4 4',
  stats: 'M5.5 20v-6m6.5 6V4.5M18.5 20V10',
  words: 'M9 6.5h11M9 12h11M9 17.5h11M4.5 6.5v.1m0 5.4v.1m0 5.4v.1',
};

export type IconName = keyof typeof PATHS;

export const Icon = ({ name }: { name: IconName }) => (
  <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d={PATHS[name]} />
  </svg>
);
