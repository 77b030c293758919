export const SEARCH_COLOURS = {
  closed: '#d8362f',
  open: '#f03cf0',
  portal: '#dfe4ec',
  current: '#2f7dff',
  goal: '#2fd866',
  path: '#4d9bff',
  barrier: '#80848c',
  taken: '#5df08d',
  refused: '#ffc53d',
}
