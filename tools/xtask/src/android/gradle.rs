//! Running Gradle on a suitable JDK.

use std::env;
use std::fs;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use super::sdk;
use crate::{tools, workspace};

/// The version in `android/gradle/wrapper/gradle-wrapper.properties`.
const VERSION: &str = "9.3.1";
/// The newest Java that this Gradle runs on.
pub(super) const NEWEST_JAVA: u32 = 25;
/// The oldest Java that Robolectric runs Android 16 on.
const OLDEST_JAVA: u32 = 21;
/// A Java that lasts for one build is not repaid for running its optimising compiler.
const SHORT_LIVED: &str = "-Dorg.gradle.jvmargs=-Xmx4g -Xms2g -XX:+UseParallelGC \
                           -XX:TieredStopAtLevel=1 -XX:ReservedCodeCacheSize=400m";

/// Runs Gradle in `android/`, leaving no daemon behind.
pub(super) fn run(sh: &Shell, args: &[&str]) -> Result<()> {
    let _java = sh.push_env("JAVA_HOME", jdk(sh, OLDEST_JAVA..=NEWEST_JAVA)?);
    let _folder = sh.push_dir("android");
    let (gradle, sdk, options) = match sdk::own() {
        Some(sdk) => (wrapper(sh).map_or_else(|| stand_in(sh), Ok)?, sdk, None),
        None => (stand_in(sh)?, sdk::stand_in(sh)?, Some("-Pandroid.builder.sdkDownload=false")),
    };
    let gradle = cmd!(sh, "{gradle} --no-daemon {SHORT_LIVED} {options...} {args...}");
    Ok(gradle.env("ANDROID_HOME", sdk).run()?)
}

/// The project's wrapper, if it has its Gradle or can download it.
fn wrapper(sh: &Shell) -> Option<PathBuf> {
    let script = if cfg!(windows) { "gradlew.bat" } else { "gradlew" };
    let wrapper = workspace::root().join("android").join(script);
    cmd!(sh, "{wrapper} --version").ignore_stdout().run().is_ok().then_some(wrapper)
}

fn stand_in(sh: &Shell) -> Result<PathBuf> {
    let what = format!("Gradle {VERSION} from conda-forge");
    let home = tools::install_once(&format!("gradle-{VERSION}"), &what, |dir| {
        tools::conda_install(sh, dir, &["--no-deps", &format!("gradle={VERSION}")])
    })?;
    Ok(home.join("bin/gradle"))
}

/// The home of a JDK whose major version is in `versions`.
pub(super) fn jdk(sh: &Shell, versions: RangeInclusive<u32>) -> Result<PathBuf> {
    let suits = |home: &PathBuf| {
        let release = fs::read_to_string(home.join("release")).unwrap_or_default();
        let has_compiler = home.join(format!("bin/javac{}", env::consts::EXE_SUFFIX)).exists();
        has_compiler && major_version(&release).is_some_and(|major| versions.contains(&major))
    };
    if let Some(home) = known_jdks().into_iter().find(suits) {
        return Ok(home);
    }
    let what = format!("OpenJDK {NEWEST_JAVA} from conda-forge");
    let dir = tools::install_once(&format!("jdk-{NEWEST_JAVA}"), &what, |dir| {
        tools::conda_install(sh, dir, &[format!("openjdk={NEWEST_JAVA}")])
    })
    .with_context(|| format!("install JDK {NEWEST_JAVA} and set JAVA_HOME to it"))?;
    Ok(dir.join("lib/jvm"))
}

/// Where JDKs are usually kept, the person's own choice first.
fn known_jdks() -> Vec<PathBuf> {
    const ANDROID_STUDIO: [&str; 3] = [
        "/Applications/Android Studio.app/Contents/jbr/Contents/Home",
        "/opt/android-studio/jbr",
        r"C:\Program Files\Android\Android Studio\jbr",
    ];
    let on_path = tools::find("javac").and_then(|javac| javac.canonicalize().ok());
    let on_mac = tools::folders_in(Path::new("/Library/Java/JavaVirtualMachines"));
    (env::var_os("JAVA_HOME").map(PathBuf::from).into_iter())
        .chain(on_path.and_then(|javac| Some(javac.parent()?.parent()?.to_path_buf())))
        .chain(ANDROID_STUDIO.map(PathBuf::from))
        .chain(tools::folders_in(Path::new("/usr/lib/jvm")))
        .chain(on_mac.iter().map(|jdk| jdk.join("Contents/Home")))
        .collect()
}

/// Reads a JDK's `release` file.
fn major_version(release: &str) -> Option<u32> {
    let version = release.lines().find_map(|line| line.strip_prefix("JAVA_VERSION=\""))?;
    version.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_jdk_is_known_by_its_major_version() {
        assert_eq!(major_version("IMPLEMENTOR=\"X\"\nJAVA_VERSION=\"25\"\n"), Some(25));
        assert_eq!(major_version("JAVA_VERSION_DATE=\"2025\"\nJAVA_VERSION=\"17.0.15\""), Some(17));
        assert_eq!(major_version(""), None);
    }

    #[test]
    fn the_stand_in_is_the_gradle_that_the_wrapper_fetches() {
        let wrapper = workspace::root().join("android/gradle/wrapper/gradle-wrapper.properties");
        assert!(fs::read_to_string(wrapper).unwrap().contains(&format!("gradle-{VERSION}-bin")));
    }
}
