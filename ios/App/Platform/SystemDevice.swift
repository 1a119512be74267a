import AVFoundation
import AshtapadaCore
import AshtapadaKit
import UIKit

/// Sound, haptics, VoiceOver's speech, the idle timer, the clipboard and other apps' files.
@MainActor
final class SystemDevice: Device {
  private var players: [Sound: AVAudioPlayer] = [:]

  var clipboard: String? { UIPasteboard.general.string }

  func play(_ sound: Sound) {
    if players[sound] == nil, let wav = Theme.art.sounds[sound] {
      // An ambient session mixes with the person's music and obeys the silent switch.
      try? AVAudioSession.sharedInstance().setCategory(.ambient)
      players[sound] = try? AVAudioPlayer(data: wav)
    }
    guard let player = players[sound] else { return }
    player.currentTime = 0
    player.play()
  }

  func vibrate(_ haptic: Haptic) {
    switch haptic {
    case .tick: UIImpactFeedbackGenerator(style: .light).impactOccurred()
    case .knock: UIImpactFeedbackGenerator(style: .medium).impactOccurred()
    case .refusal: UINotificationFeedbackGenerator().notificationOccurred(.error)
    case .finish: UINotificationFeedbackGenerator().notificationOccurred(.success)
    }
  }

  func announce(_ text: String) {
    let queued = NSAttributedString(
      string: text, attributes: [.accessibilitySpeechQueueAnnouncement: true])
    UIAccessibility.post(notification: .announcement, argument: queued)
  }

  func keepAwake(_ on: Bool) {
    UIApplication.shared.isIdleTimerDisabled = on
  }

  func borrow(_ file: URL, read: (URL) -> Void) {
    // A file in our own container needs no permission, and is refused one.
    let permitted = file.startAccessingSecurityScopedResource()
    defer {
      if permitted { file.stopAccessingSecurityScopedResource() }
    }
    // Coordination fetches a file that is only in iCloud.
    NSFileCoordinator(filePresenter: nil)
      .coordinate(readingItemAt: file, options: [], error: nil, byAccessor: read)
  }
}
