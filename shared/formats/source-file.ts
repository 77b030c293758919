import type { FileKind } from './limits'

interface DracoMesh {
  positions: Float32Array
  corners: Uint32Array
  /** Whether Draco itself has scaled whole numbers to at most 1. */
  isNormalised: boolean
}

/** Where file names lead. Formats reach other files only through this, so they need no file system. */
export interface Folder {
  /** Reads a file by the name that another gave it, or throws an input error that starts with that name. */
  open(name: string, kind: FileKind): SourceFile
  /** The names in a folder, in order; none if it cannot be read. */
  list?(name: string): string[]
  /** Counts a file among the inputs without reading it, so that it is never written over. */
  mention?(name: string): void
  /** The triangles of a Draco mesh. Its decoder is a file of its own, so it comes with the file system. */
  decodeDraco?(bytes: Uint8Array, positionsId: number): DracoMesh
}

export interface ImageName {
  /** What `name` is relative to. */
  folder: Folder
  name: string
  /** A colour, as 0xRRGGBB, that stands for transparent. */
  clear?: number
}

/** A file that has been read. The names that it holds are relative to it. */
export interface SourceFile extends Folder {
  /** Without its folders. */
  name: string
  /** The same for all names of one file. */
  path: string
  bytes: Uint8Array
}

/** In lower case and without the dot. */
export function extensionOf(name: string): string {
  return /\.([^./\\]*)$/.exec(name)?.[1].toLowerCase() ?? ''
}

export const stemOfFile = (name: string): string => name.replace(/\.[^.]*$/, '')
