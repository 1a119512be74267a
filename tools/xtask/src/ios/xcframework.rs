//! Wrapping static libraries as the xcframework that Xcode links.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use plist::{Dictionary, Value};
use xshell::Shell;

/// The library for devices, or for the simulator.
pub(super) struct Slice {
    pub(super) library: PathBuf,
    pub(super) architectures: &'static [&'static str],
    pub(super) simulator: bool,
}

/// Lays out what `xcodebuild -create-xcframework` would, which needs no Mac.
pub(super) fn write(sh: &Shell, bundle: &Path, headers: &Path, slices: &[Slice]) -> Result<()> {
    sh.remove_path(bundle)?;
    let libraries = slices.iter().map(|slice| write_slice(sh, bundle, headers, slice));
    let info = Dictionary::from_iter([
        ("AvailableLibraries", Value::Array(libraries.collect::<Result<_>>()?)),
        ("CFBundlePackageType", "XFWK".into()),
        ("XCFrameworkFormatVersion", "1.0".into()),
    ]);
    Ok(Value::from(info).to_file_xml(bundle.join("Info.plist"))?)
}

/// Copies a slice into the bundle, and returns its entry for the bundle's `Info.plist`.
fn write_slice(sh: &Shell, bundle: &Path, headers: &Path, slice: &Slice) -> Result<Value> {
    let variant = if slice.simulator { "-simulator" } else { "" };
    let identifier = format!("ios-{}{variant}", slice.architectures.join("_"));
    let folder = bundle.join(&identifier);
    let headers_copy = sh.create_dir(folder.join("Headers"))?;
    for header in sh.read_dir(headers)? {
        sh.copy_file(header, &headers_copy)?;
    }
    sh.copy_file(&slice.library, &folder)?;

    let name = slice.library.file_name().and_then(|name| name.to_str());
    let name = name.context("a library has no name")?;
    let architectures = slice.architectures.iter().map(|&architecture| architecture.into());
    let mut entry = Dictionary::from_iter([
        ("BinaryPath", name.into()),
        ("HeadersPath", "Headers".into()),
        ("LibraryIdentifier", identifier.into()),
        ("LibraryPath", name.into()),
        ("SupportedArchitectures", Value::Array(architectures.collect())),
        ("SupportedPlatform", "ios".into()),
    ]);
    if slice.simulator {
        entry.insert("SupportedPlatformVariant".into(), "simulator".into());
    }
    Ok(entry.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_entry_leads_to_its_own_library_and_the_headers() {
        let sh = Shell::new().unwrap();
        let temp = sh.create_temp_dir().unwrap();
        sh.change_dir(temp.path());
        sh.write_file("include/module.modulemap", "").unwrap();
        let slice = |kind: &str, architectures| {
            let library = temp.path().join(kind).join("libcore.a");
            sh.write_file(&library, kind).unwrap();
            Slice { library, architectures, simulator: kind == "simulator" }
        };
        let slices = [slice("device", &["arm64"]), slice("simulator", &["arm64", "x86_64"])];
        let bundle = temp.path().join("core.xcframework");
        write(&sh, &bundle, Path::new("include"), &slices).unwrap();

        let info = Value::from_file(bundle.join("Info.plist")).unwrap().into_dictionary().unwrap();
        let found = info["AvailableLibraries"].as_array().unwrap().iter().map(|entry| {
            let text = |key| entry.as_dictionary().unwrap().get(key).and_then(Value::as_string);
            let identifier = text("LibraryIdentifier").unwrap();
            let folder = bundle.join(identifier);
            assert!(folder.join(text("HeadersPath").unwrap()).join("module.modulemap").is_file());
            let library = sh.read_file(folder.join(text("LibraryPath").unwrap())).unwrap();
            assert_eq!(library, text("SupportedPlatformVariant").unwrap_or("device"));
            identifier
        });
        assert_eq!(found.collect::<Vec<_>>(), ["ios-arm64", "ios-arm64_x86_64-simulator"]);
    }
}
