import AshtapadaCore

/// The rows of lists without a limit, fetched from the core a block at a time as they are shown.
struct RangeCache<Element> {
  private struct Blocks {
    let revision: Int64
    var byStart: [Int: [Element]] = [:]
  }

  private let blockSize = 40
  private var lists: [Route: Blocks] = [:]

  /// The row at `index`, or nil if the list is shorter by now.
  mutating func element(
    at index: Int, of route: Route, revision: Int64,
    fetch: (_ start: Int32, _ count: Int32) -> [Element]
  ) -> Element? {
    if lists[route]?.revision != revision { lists[route] = Blocks(revision: revision) }
    let offset = index % blockSize
    let start = index - offset
    let block = lists[route]?.byStart[start] ?? fetch(Int32(start), Int32(blockSize))
    lists[route]?.byStart[start] = block
    return block.indices.contains(offset) ? block[offset] : nil
  }

  mutating func forget(_ route: Route) {
    lists[route] = nil
  }
}
