//! Checking the GitHub Actions workflow.

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::tools;

/// Runs actionlint: the person's own, or conda-forge's.
pub(crate) fn test(sh: &Shell) -> Result<()> {
    let actionlint = match tools::find("actionlint") {
        Some(own) => own,
        None => tools::install_once("actionlint", "actionlint from conda-forge", |dir| {
            tools::conda_install(sh, dir, &["actionlint"])
        })?
        .join("bin/actionlint"),
    };
    let workflows = sh.read_dir(".github/workflows")?;
    Ok(cmd!(sh, "{actionlint} {workflows...}").run()?)
}
