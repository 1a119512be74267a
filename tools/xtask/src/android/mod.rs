//! Building, checking and installing the Android app.
//!
//! Gradle drives the build and calls back here for the Rust parts, so that a terminal and Android
//! Studio take the same path.

mod apk;
mod gradle;
mod native;
mod sdk;

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::{Args, Subcommand};
use xshell::{Shell, cmd};

use crate::{rust, workspace};

/// Names the release keystore. `android/app/build.gradle.kts` reads it and its companions.
const KEYSTORE: &str = "ASHTAPADA_KEYSTORE";
const OUTPUTS: &str = "android/app/build/outputs";

#[derive(Args)]
pub(crate) struct Build {
    /// Put the app on the connected phone
    #[arg(long)]
    install: bool,
    /// Also write target/android/ashtapada.aab, the app bundle for a store
    #[arg(long)]
    bundle: bool,
}

impl Build {
    pub(crate) fn run(&self, sh: &Shell) -> Result<()> {
        // Looked for first, so that its absence is not found out after a long build.
        let adb = self.install.then(sdk::adb).transpose()?;
        let mut tasks = vec!["assembleRelease"];
        tasks.extend(self.bundle.then_some("bundleRelease"));
        gradle::run(sh, &tasks)?;
        let apk = deliver_apk(sh)?;
        if self.bundle {
            let bundle = deliver(sh, "bundle/release/app-release.aab", "ashtapada.aab")?;
            println!("Wrote {}", bundle.display());
            if env::var_os(KEYSTORE).is_none() {
                println!("A store needs it signed with a release key: see docs/android.md.");
            }
        }
        if let Some(adb) = adb {
            cmd!(sh, "{adb} install -r {apk}").run().context(
                "cannot install: connect one phone, turn on its USB debugging and accept its prompt",
            )?;
        }
        Ok(())
    }
}

#[derive(Subcommand)]
pub(crate) enum ForGradle {
    /// Write the Kotlin bindings, and the library that tests on this machine load
    Bindings { kotlin_dir: PathBuf, library_dir: PathBuf },
    /// Write the library for each ABI
    Libraries { out_dir: PathBuf, abis: Vec<String> },
}

impl ForGradle {
    pub(crate) fn run(&self, sh: &Shell) -> Result<()> {
        match self {
            Self::Bindings { kotlin_dir, library_dir } => bindings(sh, kotlin_dir, library_dir),
            Self::Libraries { out_dir, abis } => {
                sh.remove_path(out_dir)?;
                abis.iter().try_for_each(|abi| native::build(sh, abi, out_dir))
            }
        }
    }
}

/// Runs the linters and the Robolectric tests, then builds and checks the APK.
pub(crate) fn test(sh: &Shell) -> Result<()> {
    gradle::run(sh, &["check", "assembleRelease"])?;
    deliver_apk(sh).map(drop)
}

/// Renders every screen at every size.
pub(crate) fn screens(sh: &Shell) -> Result<()> {
    let folder = workspace::out_dir("screens");
    sh.remove_path(&folder)?;
    gradle::run(sh, &["testDebugUnitTest", "--rerun", "-Psuite=screens"])?;
    println!("Wrote the pictures in {}", folder.display());
    Ok(())
}

/// Times a tap through the Kotlin binding, on a library that is optimised as the phones' is.
pub(crate) fn bench_tap(sh: &Shell) -> Result<()> {
    let library = rust::optimised_host_library(sh)?;
    let library = format!("-PhostLibrary={}", library.display());
    gradle::run(sh, &["testDebugUnitTest", "--rerun", "-Psuite=benchmark", &library])
}

fn bindings(sh: &Shell, kotlin_dir: &Path, library_dir: &Path) -> Result<()> {
    let library = rust::host_library(sh, "cdylib")?;
    sh.copy_file(&library, sh.create_dir(library_dir)?)?;
    sh.remove_path(kotlin_dir)?;
    rust::bindgen(
        sh,
        "uniffi-bindgen",
        &[&"generate", &"--no-format", &"--language=kotlin", &"--out-dir", &kotlin_dir, &library],
    )
}

fn deliver_apk(sh: &Shell) -> Result<PathBuf> {
    let path = deliver(sh, "apk/release/app-release.apk", "ashtapada.apk")?;
    let bytes = sh.read_binary_file(&path)?;
    apk::verify(&bytes, sdk::ndk().is_none())
        .with_context(|| format!("{} is not fit to install", path.display()))?;
    println!("Wrote {} ({} kB)", path.display(), bytes.len() / 1000);
    Ok(path)
}

fn deliver(sh: &Shell, output: &str, name: &str) -> Result<PathBuf> {
    let path = sh.create_dir(workspace::out_dir("android"))?.join(name);
    sh.copy_file(Path::new(OUTPUTS).join(output), &path)?;
    Ok(path)
}
