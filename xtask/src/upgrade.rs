//! The test of an upgrade from the first release, which is built from git's history.

use crate::browsers::{self, npm_tool};
use crate::mode::Mode;
use crate::shell::{command, root, run};
use crate::site;
use crate::toolchain::Toolchain;
use anyhow::{Context, Result};
use std::fs;

/// tests/browser/upgrade.spec.js looks for its build by this name.
const FIRST_RELEASE: &str = "691bd3d";

pub fn test(toolchain: &Toolchain) -> Result<()> {
    browsers::install_packages()?;
    let chromium = browsers::chromium()?;
    build_first_release()?;
    site::build(toolchain, Mode::Release)?;
    run(npm_tool("playwright")
        .args(["test", "--config", "tests/browser", "upgrade.spec.js"])
        .env("CHROMIUM", chromium))
}

/// Only once: the site stays in target/upgrade.
fn build_first_release() -> Result<()> {
    let folder = root().join("target/upgrade");
    let (source, built) = (folder.join("source"), folder.join(FIRST_RELEASE));
    if built.is_dir() {
        return Ok(());
    }
    fs::create_dir_all(&source)?;
    let archive = source.join("source.tar");
    run(command("git")
        .args(["archive", FIRST_RELEASE, "--output"])
        .arg(&archive))
    .context("this test needs a clone with the project's whole history")?;
    run(command("tar")
        .args(["-xf", "source.tar"])
        .current_dir(&source))?;
    // In a target folder of its own, since its xtask would replace the one that is running.
    run(command("cargo")
        .args(["xtask", "build"])
        .env_remove("CARGO_TARGET_DIR")
        .current_dir(&source))?;
    fs::rename(source.join("dist"), built)?;
    Ok(fs::remove_dir_all(source)?)
}
