//! Every set-up, build and check of the project, as `cargo xtask`.

mod android;
mod icons;
mod ios;
mod rust;
mod tools;
mod workflow;
mod workspace;

use anyhow::Result;
use clap::{Parser, ValueEnum};
use xshell::Shell;

/// Every set-up, build and check of Ashtapada.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Build the Android app into target/android/ashtapada.apk
    Android(android::Build),
    /// Build the core and its Swift bindings for ios/Ashtapada.xcodeproj
    Ios,
    /// Render every screen of the Android app into target/screens
    Screens,
    /// Write the launcher icons from the art, and proof sheets into target/art
    Icons,
    /// Time one tap through the Kotlin binding
    BenchTap,
    /// Run every formatter, linter and test, and build the apps
    Test {
        /// Only this part
        part: Option<Part>,
    },
    /// What Gradle asks for as it builds
    #[command(subcommand, hide = true)]
    ForGradle(android::ForGradle),
}

#[derive(Clone, Copy, ValueEnum)]
enum Part {
    Rust,
    Android,
    Ios,
    Workflow,
}

impl Part {
    fn test(self, sh: &Shell) -> Result<()> {
        match self {
            Self::Rust => rust::test(sh),
            Self::Android => android::test(sh),
            Self::Ios => ios::test(sh),
            Self::Workflow => workflow::test(sh),
        }
    }
}

fn main() -> Result<()> {
    let sh = Shell::new()?;
    sh.change_dir(workspace::root());
    match Task::parse() {
        Task::Android(build) => build.run(&sh),
        Task::Ios => ios::build(&sh),
        Task::Screens => android::screens(&sh),
        Task::Icons => icons::write(&sh),
        Task::BenchTap => android::bench_tap(&sh),
        Task::Test { part: Some(part) } => part.test(&sh),
        Task::Test { part: None } => Part::value_variants().iter().try_for_each(|p| p.test(&sh)),
        Task::ForGradle(request) => request.run(&sh),
    }
}
