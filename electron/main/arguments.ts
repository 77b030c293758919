import { fileURLToPath } from 'node:url'

/** Electron's flags that take their value as the next argument. Chromium's all use "=". */
const FLAGS_WITH_VALUE = ['-r', '--require']

/** The file on the command line. When Electron is run on a folder or a script, that is named first. */
export function fileArgument(argv: readonly string[], namesTheApp: boolean): string | undefined {
  const named = argv.filter(
    (each, index) => index > 0 && !each.startsWith('-') && !FLAGS_WITH_VALUE.includes(argv[index - 1]),
  )
  const file = named[namesTheApp ? 1 : 0]
  // Linux file managers pass a URL.
  return file?.startsWith('file:///') ? fileURLToPath(file) : file
}
