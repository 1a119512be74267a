//! Running the UI test in a simulator, on a Mac.

use anyhow::{Context, Result};
use serde_json::Value;
use xshell::{Shell, cmd};

use super::ios_dir;
use crate::workspace;

/// Builds the app in Xcode and runs its UI test on an iPhone.
pub(super) fn play_a_round(sh: &Shell) -> Result<()> {
    let sdk = cmd!(sh, "xcrun --sdk iphonesimulator --show-sdk-version").read()?;
    let listing = cmd!(sh, "xcrun simctl list devices available --json").read()?;
    let listing = serde_json::from_str(&listing)?;
    let iphone = newest_iphone(&listing, &sdk)
        .context("there is no iPhone simulator: run `xcodebuild -downloadPlatform iOS`")?;
    let project = ios_dir().join("Ashtapada.xcodeproj");
    let derived = workspace::out_dir("ios/xcode");
    Ok(cmd!(sh, "xcodebuild test -project {project} -scheme Ashtapada -derivedDataPath {derived}")
        .args(["-destination", &format!("platform=iOS Simulator,id={iphone}")])
        .run()?)
}

/// The id of an iPhone with the newest iOS that `sdk` can build for. A Mac with several Xcodes
/// also lists the simulators of newer ones.
fn newest_iphone<'a>(listing: &'a Value, sdk: &str) -> Option<&'a str> {
    let version = |text: &str| -> Vec<u32> {
        text.split(['.', '-']).filter_map(|part| part.parse().ok()).take(2).collect()
    };
    let iphones = listing["devices"].as_object()?.iter().filter_map(|(runtime, devices)| {
        let ios = version(runtime.split_once("SimRuntime.iOS-")?.1);
        let is_iphone = |device: &&Value| {
            device["name"].as_str().is_some_and(|name| name.starts_with("iPhone"))
        };
        let id = devices.as_array()?.iter().find(is_iphone)?["udid"].as_str()?;
        (ios <= version(sdk)).then_some((ios, id))
    });
    iphones.max().map(|(_, id)| id)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn the_newest_iphone_that_this_xcode_can_use_is_chosen() {
        let listing = json!({ "devices": {
            "com.apple.CoreSimulator.SimRuntime.iOS-17-5": [{ "name": "iPhone 15", "udid": "old" }],
            "com.apple.CoreSimulator.SimRuntime.iOS-18-5": [
                { "name": "iPad (A16)", "udid": "tablet" },
                { "name": "iPhone 16", "udid": "usual" },
            ],
            "com.apple.CoreSimulator.SimRuntime.iOS-26-0": [{ "name": "iPhone 17", "udid": "new" }],
            "com.apple.CoreSimulator.SimRuntime.tvOS-18-5": [{ "name": "Apple TV", "udid": "tv" }],
        }});
        assert_eq!(newest_iphone(&listing, "18.5"), Some("usual"));
        assert_eq!(newest_iphone(&listing, "26.1"), Some("new"));
        assert_eq!(newest_iphone(&listing, "16.4"), None);
    }
}
