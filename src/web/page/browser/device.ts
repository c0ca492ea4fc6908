// What this device can do. `styles/layout.css` has the same test for a wide screen.

export const wideScreen = matchMedia('(min-width: 736px) and (min-height: 513px) and (orientation: landscape)');

/** No browser tells whether there is a keyboard, so a device with no mouse or trackpad is taken to have none. */
export const hasKeyboard = (): boolean => !matchMedia('(pointer: coarse) and (hover: none)').matches;

export const prefersReducedMotion = (): boolean => matchMedia('(prefers-reduced-motion: reduce)').matches;
