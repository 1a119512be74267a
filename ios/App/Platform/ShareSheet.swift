import AshtapadaKit
import SwiftUI
import UIKit

/// The system's share sheet. Inside a SwiftUI sheet it needs no anchor on an iPad.
@MainActor
struct ShareSheet: UIViewControllerRepresentable {
  let offer: Offer

  func makeUIViewController(context: Context) -> UIActivityViewController {
    var items: [Any] = [offer.text]
    if let file = offer.file { items = [file] }
    return UIActivityViewController(activityItems: items, applicationActivities: nil)
  }

  func updateUIViewController(_ controller: UIActivityViewController, context: Context) {}
}
