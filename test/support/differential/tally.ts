// Counts what the seeds did. A generator whose seeds all stop, or never split, would pass and prove nothing.
import type { Findings } from './trial.ts'

export interface Result {
  seed: number
  onCluster: boolean
  edits: string[]
  seconds: number
  /** Absent if the seed failed. */
  findings?: Findings
  error?: string
  actual?: unknown
  expected?: unknown
}

interface Measure {
  counts(findings: Findings): boolean
  /** Of the seeds on the cluster only. */
  onCluster?: true
  /** The least and the most, in percent. */
  bounds?: [number, number]
}

const MEASURES: Record<string, Measure> = {
  'reached two phases': { counts: ({ phases }) => phases >= 2, bounds: [65, 100] },
  'ended as a plain apply does': { counts: ({ end }) => end === 'same as plain', bounds: [65, 100] },
  'stopped at least once': { counts: ({ stops }) => stops.length > 0, bounds: [10, 55] },
  'stopped for good': { counts: ({ end }) => end === 'stopped', bounds: [0, 25] },
  'had no plain apply to compare with': { counts: ({ end }) => end === 'no reference', bounds: [0, 10] },
  'kept to a complete preview': {
    counts: ({ previewCompared }) => previewCompared !== undefined,
    onCluster: true,
    bounds: [50, 100],
  },
  'kept to its values too': { counts: ({ previewCompared }) => previewCompared === 'values', onCluster: true },
  'stopped with no preview too': { counts: ({ stops }) => stops.length > 0, onCluster: true },
}

/** Shares of fewer seeds than this say nothing. */
export const FEWEST_TO_JUDGE = 10

export function tally(results: readonly Result[]): { lines: string[]; outOfBounds: string[] } {
  const rows = Object.entries(MEASURES).flatMap(([name, { counts, onCluster, bounds: [least, most] = [0, 100] }]) => {
    const among = results.filter((result) => !onCluster || result.onCluster)
    const count = among.filter(({ findings }) => findings && counts(findings)).length
    const share = (100 * count) / among.length
    const line = `${count} of ${among.length} ${name}`
    return among.length > 0
      ? [{ line, breach: share < least || share > most ? `${line}, not ${least}% to ${most}%` : undefined }]
      : []
  })
  const failed = results.filter(({ findings }) => !findings).map(({ seed }) => seed)
  return {
    lines: [
      `${results.length} seeds, ${results.filter(({ onCluster }) => onCluster).length} of them with real CRDs`,
      ...rows.map(({ line }) => line),
      failed.length > 0 ? `${failed.length} failed: SEEDS=${failed}` : 'none failed',
    ],
    outOfBounds: rows.flatMap(({ breach }) => breach ?? []),
  }
}
