/** The requests that one process may make at once, before its limit of five a second sets in. */
const BURST = 10
/** A request that takes this long has missed a turn. */
const TURN_MS = 200
/** What a process holds once it has read the schemas of a cluster with few CRDs. */
const PROCESS_BYTES = 120e6

/** What is known of one provider configuration. A request is a call that asks the API server. */
export interface Load {
  processes: number
  /** Further processes, which are reading the cluster's schemas. Each keeps a core busy. */
  starting: number
  /** How many have been made so far. */
  requests: number
  /** How long each request in flight has waited since the first was answered. */
  waitsMs: readonly number[]
}

export interface Room {
  mostProcesses: number
  cores: number
  /** The memory that is free beyond what is kept for everything else. */
  spareBytes: number
}

/** Whether another process would shorten the run, and fits. */
export function shouldGrow({ processes, starting, requests, waitsMs }: Load, room: Room): boolean {
  const all = processes + starting
  const queues = requests > BURST && waitsMs.length > all && waitsMs.some((wait) => wait >= TURN_MS)
  const fits = all < room.mostProcesses && starting < room.cores && room.spareBytes >= (starting + 1) * PROCESS_BYTES
  return queues && fits
}
