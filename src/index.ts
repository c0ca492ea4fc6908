export { type DesignOptions, design } from './engine/designer/designer.ts';
export type { Size } from './engine/designer/rules.ts';
export { type Board, type SolveOptions, solve, type Theme } from './engine/designer/solver.ts';
export { type Cell, Grid, type Rows } from './engine/search/grid.ts';
export { exists, findAllPaths, findPath, SearchLimitError, type SearchOptions } from './engine/search/search.ts';
export type { Language } from './engine/words/languages.ts';
