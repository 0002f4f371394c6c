import type { DiffMode } from '../model/settings.ts'

/** The engine's diff, as the diff option asks for it. */
export const shapeDiff = (diff: string, mode: DiffMode): string => (mode === 'none' ? '' : diff)
