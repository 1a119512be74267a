import Foundation

/// Where the app keeps its files.
public struct Folders: Sendable {
  /// The core's saves and settings, which are backed up with the device.
  let saves: URL
  /// Copies of files that come in or go out. The core may read one until the process ends.
  let cache: URL
  /// Where the system puts an attachment that it hands over, and leaves it for ever.
  let inbox: URL

  /// The folders under `home`, which on iOS is the app's own container.
  public init(home: URL) {
    saves = home.appendingPathComponent("Library/Application Support/Ashtapada")
    cache = home.appendingPathComponent("Library/Caches/Exchange")
    inbox = home.appendingPathComponent("Documents/Inbox")
  }

  /// Removes the copies that an earlier process made.
  func clearCache() {
    try? FileManager.default.removeItem(at: cache)
  }

  /// Copies `file` into the cache, or moves it there if the system made it for us.
  func takeIn(_ file: URL) throws -> URL {
    let copy = try freshPlace(for: file.lastPathComponent)
    let original = file.resolvingSymlinksInPath()
    if original.deletingLastPathComponent().path == inbox.resolvingSymlinksInPath().path {
      try FileManager.default.moveItem(at: original, to: copy)
    } else {
      try FileManager.default.copyItem(at: original, to: copy)
    }
    return copy
  }

  /// Writes `text` to a file that the share sheet can offer under `name`.
  func putOut(_ text: String, named name: String) throws -> URL {
    let file = try freshPlace(for: name)
    try Data(text.utf8).write(to: file)
    return file
  }

  /// A folder for each file lets two of one name both keep it.
  private func freshPlace(for name: String) throws -> URL {
    let folder = cache.appendingPathComponent(UUID().uuidString)
    try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
    return folder.appendingPathComponent(name)
  }
}
