/** A place that an Electron runtime can be fetched from. */
export interface RuntimeSource {
  name: string
  version: string
  /** Unpacks the runtime somewhere inside the empty folder `scratch`, and gives the folder that holds the program. */
  fetch(scratch: string): Promise<string>
}
