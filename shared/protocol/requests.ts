/** What the window can ask of the main process. Each payload is checked against its schema before it is acted on. */
import { z } from 'zod'
import { fileName, id, listOf, positive } from '../base/validation'
import type { ExportFormat } from '../formats/export/format'
import type { Patch } from '../level/patch'
import type { SourceProblem } from '../level/source-types'
import type { Level } from '../level/types'
import type { HeightImage, HeightImages } from '../surface/heights'
import { docksSchema, type Docks } from './docks'
import {
  importOptionsSchema,
  sourceEditSchema,
  type ImportPreview,
  type RefreshedSources,
  type SceneModel,
} from './importing'
import type { JsonText } from './json-text'
import { QUERY_SCHEMAS, type QueryName } from './queries'

const count = z.int().min(0)
const nothing = z.undefined()
const label = z.string().max(8192)

export const patchSchema: z.ZodType<Patch> = z.lazy(() =>
  z.discriminatedUnion('kind', [
    z.object({ kind: z.literal('value'), value: z.unknown().optional() }),
    z.object({ kind: z.literal('fields'), fields: z.array(z.tuple([z.string(), patchSchema])) }),
    z.object({
      kind: z.literal('list'),
      items: z.array(z.tuple([count, patchSchema])),
      splices: z.array(z.object({ start: count, removed: count, inserted: z.array(z.unknown()) })),
    }),
  ]),
)

/** The window names no path of its own choosing: only what the main process has listed, or holds for it. */
const openSource = z.discriminatedUnion('from', [
  z.object({ from: z.literal('dialog') }),
  /** The file that was given on the command line, or dropped on the window. */
  z.object({ from: z.literal('offered') }),
  z.object({ from: z.literal('recent'), path: fileName }),
  /** The file that `chooseImport` last gave. */
  z.object({ from: z.literal('import'), options: importOptionsSchema }),
  z.object({ from: z.literal('sample'), id: fileName }),
  z.object({ from: z.literal('recovery'), id }),
  /** The open level's own file, read again. */
  z.object({ from: z.literal('disk') }),
  /** The level that the main process holds, for a window that was reloaded. */
  z.object({ from: z.literal('memory') }),
  z.object({ from: z.literal('new'), name: id.optional(), width: positive, height: positive, cellSize: positive }),
])

const menuItem = z.object({
  id: label,
  label,
  menu: label,
  section: label,
  submenu: label.optional(),
  shortcut: label.optional(),
  enabled: z.boolean(),
  checked: z.boolean().optional(),
})

export const exportChoice = z.object({
  format: id,
  agent: id.optional(),
  floor: id.optional(),
  /** One of the format's variants. */
  extension: id.optional(),
  onSave: z.boolean(),
})
const query = z.object({ name: z.enum(Object.keys(QUERY_SCHEMAS) as QueryName[]), params: z.unknown() })

export const REQUEST_SCHEMAS = {
  start: nothing,
  library: nothing,
  clearRecent: nothing,
  showWelcomeAtStart: z.boolean(),
  rememberDocks: docksSchema,
  discardRecovery: id,
  open: openSource,
  edit: z.object({ document: count, revision: count, patch: z.string(), dirty: z.boolean() }),
  rememberView: z.object({ document: count, view: z.string().max(65_536) }),
  save: z.object({ as: z.boolean(), overwrite: z.boolean() }),
  /** A new export, or one of the level's list by its path. With neither, the last one. */
  export: z.object({ choice: exportChoice.optional(), path: fileName.optional() }),
  exportOnSave: z.object({ path: fileName, onSave: z.boolean() }),
  forgetExport: fileName,
  changeOnDisk: nothing,
  /** Asks where a file that a floor names has gone. */
  locateFile: z.object({ floor: id, source: id.optional(), part: z.enum(['source', 'heightmap', 'background']) }),
  exportFormats: nothing,
  chooseImage: z.enum(['background', 'heightmap']),
  /** Asks for a file, or takes the source of this floor. */
  chooseImport: z.object({ floor: id.optional(), source: id.optional() }),
  previewImport: importOptionsSchema,
  refreshSources: sourceEditSchema.optional(),
  sceneModel: nothing,
  query,
  /** The same, as a long job on a snapshot. */
  querySnapshot: query,
  cancel: count,
  setMenu: listOf(menuItem, 1000),
  toggleFullScreen: nothing,
  /** Closes the window without asking again. */
  close: nothing,
}

export type RequestName = keyof typeof REQUEST_SCHEMAS
export type Payload<Name extends RequestName> = z.infer<(typeof REQUEST_SCHEMAS)[Name]>
export type OpenSource = z.infer<typeof openSource>
export type MenuItem = z.infer<typeof menuItem>
export type ExportChoice = z.infer<typeof exportChoice>

export interface ExportTarget extends ExportChoice {
  path: string
}

/** The same format of the same agent and floor. */
export function isSameExport(a: Omit<ExportChoice, 'onSave'>, b: Omit<ExportChoice, 'onSave'>): boolean {
  return (['format', 'agent', 'floor', 'extension'] as const).every((key) => a[key] === b[key])
}

export type DiskChange = 'changed' | 'removed'

/** What the window shows of the open level's file. */
export interface FileState {
  /** Rises with each level that is opened. */
  document: number
  name: string
  /** None while it is untitled. */
  path?: string
  /** The one that was last chosen comes first. */
  exports: ExportTarget[]
}

export interface OpenedDocument {
  file: FileState
  level: JsonText<Level>
  heightImages: HeightImages
  /** PNG or JPEG, by file name. */
  backgrounds: ReadonlyMap<string, Uint8Array>
  /** Holds work that no file has. */
  dirty: boolean
  view?: unknown
  warnings: string[]
  problems: SourceProblem[]
}

export interface Library {
  samples: { id: string; name: string }[]
  recent: { path: string; name: string; folder: string }[]
  showWelcomeAtStart: boolean
}

export interface RecoveryEntry {
  id: string
  name: string
  path?: string
  /** Milliseconds since 1970. */
  time: number
}

export interface ChosenImage {
  /** As the level names it. */
  file: string
  heights?: HeightImage
  bytes?: Uint8Array
}

export type ExportFormatInfo = Omit<ExportFormat, 'write'>

export interface Answer<Result = unknown> {
  /** Of the level that the answer is for. */
  revision: number
  result: Result
}

/** `undefined` stands for a native dialog that was cancelled. A request that is not listed gives nothing. */
interface Results {
  start: {
    waiting?: 'memory' | 'offered'
    recoveries: RecoveryEntry[]
    docks?: Docks
    versions: { app: string; electron: string }
  }
  library: Library
  open: OpenedDocument | undefined
  save: FileState | 'changedOnDisk' | undefined
  export: { file: FileState; path: string; notes: string[] } | undefined
  exportOnSave: FileState
  forgetExport: FileState
  /** Only if the level's exports have followed a rename. */
  edit: FileState | undefined
  changeOnDisk: DiskChange | undefined
  /** As the level is to name it. */
  locateFile: string | undefined
  exportFormats: ExportFormatInfo[]
  chooseImage: ChosenImage | undefined
  /** The file's name. */
  chooseImport: string | undefined
  previewImport: ImportPreview
  refreshSources: RefreshedSources
  sceneModel: SceneModel
  query: Answer
  querySnapshot: Answer
}

export type Result<Name extends RequestName> = Name extends keyof Results ? Results[Name] : undefined
