import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml'
import { InputError } from '../base/input-error'
import { checkConflictMarkers, placeIn } from '../base/json'
import { checkLimit, LIMITS } from '../base/limits'
import { checkHeapRoom } from '../base/memory'
import { SOURCE_LIMITS } from './limits'

/** The parser recurses and keeps every element, so depth and number are refused before it starts. Gives the number. */
function countElements(text: string): number {
  let [depth, count] = [0, 0]
  for (let at = text.indexOf('<'); at >= 0; at = text.indexOf('<', at + 1)) {
    if (text[at + 1] === '/') depth--
    else checkLimit(++count, SOURCE_LIMITS.xmlElements, 'the number of XML elements')
    const start = at
    at = text.indexOf(text.startsWith('<!--', at) ? '-->' : '>', at)
    if (at < 0) break
    const opens = !'/!?'.includes(text[start + 1]) && text[at - 1] !== '/'
    if (opens && ++depth > LIMITS.nesting) {
      throw new InputError(`${placeIn(text, start)}: nested deeper than the limit of ${LIMITS.nesting}`)
    }
  }
  return count
}

function checkRoom(text: string, elements: number): void {
  let attributes = 0
  for (let at = text.indexOf('="'); at >= 0; at = text.indexOf('="', at + 2)) attributes++
  // Roughly the bytes that each takes, in the parser's tree and in the data that is made from it.
  checkHeapRoom(text.length + 200 * elements + 100 * attributes)
}

/** A file that is cut short would otherwise be built whole before the parser missed its end. */
function checkEnd(text: string): void {
  const root = /^\s*(?:<\?[^>]*>\s*)?(?:<!DOCTYPE[^[>]*>\s*)?<([\w-]+)[^<>]*["\s]>/.exec(text.slice(0, 4096))?.[1]
  if (root === undefined || text.includes(`</${root}`)) return
  checkConflictMarkers(text)
  throw new InputError(`${placeIn(text, text.length)}: not valid XML (the file ends too soon)`)
}

/** The root element. Entities that a document defines are refused, never expanded or fetched. */
export function readXml(text: string): XmlElement {
  checkEnd(text)
  checkRoom(text, countElements(text))
  const trimmed = text.trimStart()
  try {
    return parseXml(trimmed).root as XmlElement
  } catch (error) {
    if (error instanceof RangeError) throw new InputError(`nested deeper than the limit of ${LIMITS.nesting}`)
    if (!(error instanceof XmlError)) throw error
    checkConflictMarkers(text)
    // The rest of the parser's message quotes the file.
    const cause = error.message.split(/:| \(line /, 1)[0].slice(0, 80)
    const place = placeIn(text, error.pos + text.length - trimmed.length)
    throw new InputError(`${place}: not valid XML (${cause[0].toLowerCase()}${cause.slice(1)})`)
  }
}

export function childrenOf(element: XmlElement | undefined, ...names: string[]): XmlElement[] {
  const children = element?.children ?? []
  return children.filter((child): child is XmlElement => child instanceof XmlElement && names.includes(child.name))
}

export function childOf(element: XmlElement | undefined, name: string): XmlElement | undefined {
  return childrenOf(element, name)[0]
}
