import AshtapadaCore
import Foundation

/// The time, and the app's one timer.
@MainActor
public protocol Timekeeper: AnyObject {
  var now: Now { get }
  /// Replaces any earlier request. With no delay it only cancels.
  func wake(inMilliseconds delay: Int32?, _ woke: @escaping @MainActor @Sendable () -> Void)
}

/// The system's clocks.
@MainActor
public final class SystemTimekeeper: Timekeeper {
  private var alarm: Task<Void, Never>?

  public init() {}

  public var now: Now {
    Now(
      monotonicMs: Int64(ProcessInfo.processInfo.systemUptime * 1000),
      unixMs: Int64(Date().timeIntervalSince1970 * 1000),
      utcOffsetSeconds: Int32(TimeZone.current.secondsFromGMT()))
  }

  public func wake(
    inMilliseconds delay: Int32?, _ woke: @escaping @MainActor @Sendable () -> Void
  ) {
    alarm?.cancel()
    alarm = nil
    guard let delay else { return }
    alarm = Task {
      try? await Task.sleep(nanoseconds: UInt64(max(delay, 0)) * 1_000_000)
      if !Task.isCancelled { woke() }
    }
  }
}
