import { InputError } from '../../base/input-error'
import { checkImageSize, type Image } from './image'

const isDigit = (byte: number): boolean => byte >= 48 && byte <= 57
const COMMENT = 35

/** A grey map, as text (P2) or as bytes (P5). */
export function decodePgm(bytes: Uint8Array): Image {
  let at = 2
  const nextNumber = (): number => {
    for (let inComment = false; at < bytes.length && (inComment || bytes[at] <= 32 || bytes[at] === COMMENT); at++) {
      inComment = bytes[at] === COMMENT || (inComment && bytes[at] !== 10 && bytes[at] !== 13)
    }
    if (!isDigit(bytes[at])) throw new InputError(`byte ${at}: the PGM is damaged or cut short`)
    let number = 0
    while (isDigit(bytes[at])) number = number * 10 + bytes[at++] - 48
    return number
  }
  const [columns, rows, white] = [nextNumber(), nextNumber(), nextNumber()]
  checkImageSize(columns, rows)
  if (white < 1 || white > 65_535) throw new InputError('the PGM’s maximum must be from 1 to 65535')
  const isText = bytes[1] === 50
  const sampleBytes = white > 255 ? 2 : 1
  // Exactly one byte follows the maximum: the first pixel may itself look like white space.
  const start = at + 1
  if (start + columns * rows * (isText ? 1 : sampleBytes) > bytes.length) throw new InputError('the PGM is cut short')
  const samples = new (white > 255 ? Uint16Array : Uint8Array)(columns * rows)
  for (let pixel = 0; pixel < samples.length; pixel++) {
    const from = start + pixel * sampleBytes
    const sample = isText ? nextNumber() : sampleBytes === 1 ? bytes[from] : (bytes[from] << 8) | bytes[from + 1]
    samples[pixel] = Math.min(sample, white)
  }
  return { columns, rows, channels: 1, samples, white }
}
