import { InputError } from '../../shared/base/input-error'

const CAUSES: Record<string, string> = {
  ENOENT: 'no such file or folder',
  ENOTDIR: 'no such file or folder',
  EISDIR: 'is a folder, not a file',
  EEXIST: 'a file of that name is in the way',
  EACCES: 'permission denied',
  EPERM: 'permission denied',
  EBUSY: 'another program holds the file',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk is full',
  EFBIG: 'the file is larger than the system allows',
  EROFS: 'the disk is read-only',
  ELOOP: 'its links form a cycle',
  ENAMETOOLONG: 'the name is too long',
}

export function errorCode(error: unknown): string | undefined {
  const isSystemError = error instanceof Error && 'syscall' in error && 'code' in error
  return isSystemError ? String(error.code) : undefined
}

/** The system's refusal in plain words; any other error stays as it is. */
export function fileError(place: string, error: unknown): unknown {
  const code = errorCode(error)
  return code === undefined ? error : new InputError(`${place}: ${CAUSES[code] ?? `the system refused (${code})`}`)
}
