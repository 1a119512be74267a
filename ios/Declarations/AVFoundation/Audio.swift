@_exported import Foundation

/// https://developer.apple.com/documentation/avfaudio/avaudiosession
open class AVAudioSession: NSObject {
  /// https://developer.apple.com/documentation/avfaudio/avaudiosession/category-swift.struct
  public struct Category: Sendable {
    public static let ambient = Self()
  }

  /// https://developer.apple.com/documentation/avfaudio/avaudiosession/sharedinstance()
  open class func sharedInstance() -> AVAudioSession { fatalError() }

  /// https://developer.apple.com/documentation/avfaudio/avaudiosession/setcategory(_:)
  open func setCategory(_ category: Category) throws {}
}

/// https://developer.apple.com/documentation/avfaudio/avaudioplayer
open class AVAudioPlayer: NSObject {
  /// https://developer.apple.com/documentation/avfaudio/avaudioplayer/init(data:)
  public init(data: Data) throws {}

  /// https://developer.apple.com/documentation/avfaudio/avaudioplayer/currenttime
  open var currentTime: TimeInterval = 0

  /// https://developer.apple.com/documentation/avfaudio/avaudioplayer/play()
  @discardableResult open func play() -> Bool { false }
}
