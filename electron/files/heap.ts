import { getHeapStatistics } from 'node:v8'
import { setHeapRoom } from '../../shared/base/memory'

/** For the start of each thread that reads files. The rest of the heap holds the program and what is made from them. */
export function limitHeapForFiles(): void {
  setHeapRoom(0.6 * getHeapStatistics().heap_size_limit)
}
