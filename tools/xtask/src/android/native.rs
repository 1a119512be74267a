//! Linking the Rust library for a phone, with the NDK or without one.
//!
//! The core is pure Rust, so all that it needs of an NDK is a linker, the names in the system's
//! libraries and an unwinder. Rust ships the first, and the other two are made here.

use std::fmt::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use xshell::{Shell, cmd};

use super::sdk;
use crate::rust::{LIBRARY, Toolchain};
use crate::{tools, workspace};

/// Android 15 and later may use memory pages of this size.
pub(super) const PAGE_SIZE: u64 = 16 * 1024;
/// The app's `minSdk`.
const OLDEST_API: u32 = 26;
const IMPORTS: &str = include_str!("../../stand-in/imports.txt");
const RUST_LINKER: [&str; 2] = ["-Clinker=rust-lld", "-Clinker-flavor=ld.lld"];

/// A kind of processor, as Android, Rust and the NDK's Clang each name it.
pub(super) struct Abi {
    pub(super) name: &'static str,
    rust: &'static str,
    clang: &'static str,
}

const ARM_32: &str = "armeabi-v7a";
pub(super) const ABIS: [Abi; 3] = [
    Abi { name: "arm64-v8a", rust: "aarch64-linux-android", clang: "aarch64-linux-android" },
    Abi { name: ARM_32, rust: "armv7-linux-androideabi", clang: "armv7a-linux-androideabi" },
    Abi { name: "x86_64", rust: "x86_64-linux-android", clang: "x86_64-linux-android" },
];

/// Every symbol that the library may import without an NDK, each after its system library.
pub(super) fn imports() -> impl Iterator<Item = (&'static str, &'static str)> {
    IMPORTS.lines().filter(|line| !line.starts_with('#')).flat_map(|line| {
        let (library, symbols) = line.split_once(' ').unwrap_or_default();
        symbols.split_whitespace().map(move |symbol| (library, symbol))
    })
}

/// Writes `out_dir/ABI/libashtapada_core.so`.
pub(super) fn build(sh: &Shell, abi: &str, out_dir: &Path) -> Result<()> {
    let Some(abi) = ABIS.iter().find(|known| known.name == abi) else {
        bail!("the app is not built for {abi}");
    };
    let toolchain = Toolchain::for_target(sh, abi.rust)?;
    let file = format!("lib{LIBRARY}.so");
    let cargo = toolchain.build_library(sh, "cdylib")?;
    let (cargo, to_linker) = if let Some(ndk) = sdk::ndk() {
        let target = format!("-Clink-arg=--target={}{OLDEST_API}", abi.clang);
        (cargo.args(["--", &format!("-Clinker={}", clang(&ndk)?.display()), &target]), "-Wl,")
    } else {
        let system = system_libraries(sh, abi, &toolchain)?;
        let cargo = cargo.args(["--features", "unwinder", "--"]).args(RUST_LINKER);
        (cargo.arg("-L").arg(system), "")
    };
    let linker_options = [
        "--no-undefined".to_owned(),
        // Calls to our unwinder must never bind to the system's.
        "-Bsymbolic".to_owned(),
        "--build-id=sha1".to_owned(),
        format!("-soname={file}"),
        format!("-zmax-page-size={PAGE_SIZE}"),
        format!("-zcommon-page-size={PAGE_SIZE}"),
    ];
    cargo
        .arg("-Cstrip=symbols")
        .args(linker_options.map(|option| format!("-Clink-arg={to_linker}{option}")))
        .run()?;
    Ok(sh.copy_file(toolchain.library_dir().join(file), sh.create_dir(out_dir.join(abi.name))?)?)
}

fn clang(ndk: &Path) -> Result<PathBuf> {
    let host = tools::folders_in(&ndk.join("toolchains/llvm/prebuilt")).pop();
    let host = host.with_context(|| format!("{} is not an Android NDK", ndk.display()))?;
    Ok(host.join(format!("bin/clang{}", std::env::consts::EXE_SUFFIX)))
}

/// Makes a folder of what the linker looks for: libraries with the system's names and empty
/// functions, which a phone replaces with its own as it loads ours, and an unwinder.
fn system_libraries(sh: &Shell, abi: &Abi, toolchain: &Toolchain) -> Result<PathBuf> {
    let dir = sh.create_dir(workspace::target_dir().join(abi.rust).join("system"))?;
    for library in ["c", "m", "dl", "log"] {
        let mut source = String::from(
            "#![no_std] #![no_builtins]
             #[panic_handler] fn panic(_: &core::panic::PanicInfo) -> ! { loop {} }",
        );
        for (_, symbol) in imports().filter(|&(owner, _)| owner == library) {
            writeln!(source, "#[no_mangle] pub extern \"C\" fn {symbol}() {{}}")?;
        }
        let file = format!("lib{library}.so");
        (toolchain.command(sh, "rustc")?.quiet().stdin(source))
            .args(["-", "-O", "--crate-type=cdylib", "-Cpanic=abort", "--target", abi.rust])
            .args(RUST_LINKER)
            .args([format!("-Clink-arg=-soname={file}"), "-o".to_owned()])
            .arg(dir.join(file))
            .run()?;
    }
    let unwinder = dir.join("libunwind.a");
    if abi.name == ARM_32 {
        sh.copy_file(arm_unwinder(sh)?, unwinder)?;
    } else {
        // The standard library asks for this archive, but the `unwinding` crate has the symbols.
        sh.write_file(unwinder, "!<arch>\n")?;
    }
    Ok(dir)
}

/// GCC's unwinder for 32-bit Arm, which the `unwinding` crate does not cover. NDKs before r23
/// linked the same one.
fn arm_unwinder(sh: &Shell) -> Result<PathBuf> {
    const PACKAGE: &str = "libgcc-12-dev-armel-cross";
    let dir = tools::install_once(PACKAGE, "an unwinder for 32-bit Arm from Debian", |dir| {
        let apt = tools::require("apt-get", "it stands in for the NDK only on Debian and Ubuntu")?;
        let download = sh.create_temp_dir()?;
        let _folder = sh.push_dir(download.path());
        // With package lists of its own, apt needs no root and leaves the system as it was.
        let lists = sh.create_dir("lists/partial")?.with_file_name("");
        let options = [
            format!("-oDir::State::Lists={}", lists.display()),
            format!("-oDir::Cache={}", download.path().display()),
            "-qq".to_owned(),
        ];
        let options = &options;
        cmd!(sh, "{apt} {options...} update").run()?;
        cmd!(sh, "{apt} {options...} download {PACKAGE}").run()?;
        let is_package = |file: &&PathBuf| file.extension().is_some_and(|kind| kind == "deb");
        let files = sh.read_dir(".")?;
        let package = files.iter().find(is_package).context("apt fetched nothing")?;
        Ok(cmd!(sh, "dpkg-deb --extract {package} {dir}").run()?)
    })
    .context("there is no NDK: install one with Android Studio, or set ANDROID_NDK_HOME")?;
    Ok(dir.join("usr/lib/gcc-cross/arm-linux-gnueabi/12/libgcc_eh.a"))
}
