import { create } from 'zustand'
import type { DiskChange } from '../../shared/protocol/bridge'
import type { FileState } from '../../shared/protocol/requests'

/** The open level's file. There is none only until the first level has opened. */
export const useFile = create<{ file?: FileState; diskChange?: DiskChange }>(() => ({}))
