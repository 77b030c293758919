/** A priority queue of nodes: a binary heap in two flat arrays. A node may be in it more than once. */
export interface Queue {
  size: number
  keys: Float64Array
  nodes: Int32Array
}

export function createQueue(): Queue {
  return { size: 0, keys: new Float64Array(1024), nodes: new Int32Array(1024) }
}

/** Makes room for `count` more entries, so that `push` need not check. */
export function reserve(queue: Queue, count: number): void {
  if (queue.size + count <= queue.keys.length) return
  const { keys, nodes } = queue
  queue.keys = new Float64Array(2 * (queue.size + count))
  queue.nodes = new Int32Array(queue.keys.length)
  queue.keys.set(keys)
  queue.nodes.set(nodes)
}

export function push(queue: Queue, node: number, key: number): void {
  const { keys, nodes } = queue
  let hole = queue.size++
  for (let parent = (hole - 1) >> 1; hole > 0 && keys[parent] > key; parent = (hole - 1) >> 1) {
    keys[hole] = keys[parent]
    nodes[hole] = nodes[parent]
    hole = parent
  }
  keys[hole] = key
  nodes[hole] = node
}

/** Takes out the node with the least key. */
export function pop(queue: Queue): number {
  const { keys, nodes } = queue
  const first = nodes[0]
  const size = --queue.size
  const key = keys[size]
  let hole = 0
  for (let child = 1; child < size; child = 2 * hole + 1) {
    // Adding the comparison spares a branch that would be guessed wrong half the time.
    child += +(keys[child + 1] < keys[child])
    if (keys[child] >= key) break
    keys[hole] = keys[child]
    nodes[hole] = nodes[child]
    hole = child
  }
  keys[hole] = key
  nodes[hole] = nodes[size]
  return first
}
