/** Apart from the decoders, so that the window can know these without loading those. */

/** The percentage of white below which a mask is dark. */
export const DEFAULT_THRESHOLD = 50

export const RAW_EXTENSIONS = ['raw', 'r16']
