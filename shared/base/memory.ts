/** A program that outgrows its heap is ended with no message, so what is too large to fit is refused first. */
import { InputError } from './input-error'
import { MEGABYTE } from './limits'

let room = Infinity

/** Only the host knows how many bytes of heap a file may take. */
export function setHeapRoom(bytes: number): void {
  room = bytes
}

export function checkHeapRoom(bytes: number): void {
  if (bytes <= room) return
  const [needed, free] = [bytes, room].map((each) => Math.ceil(each / MEGABYTE))
  throw new InputError(
    `reading it takes about ${needed} MB of memory, past the limit of ${free} MB; raise Node’s --max-old-space-size`,
  )
}
