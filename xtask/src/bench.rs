//! The benchmark tables.

use crate::mode::Mode;
use crate::shell::{command, run};
use crate::toolchain::Toolchain;
use crate::{browsers, site, wasm};
use anyhow::Result;

pub fn tables(toolchain: &Toolchain) -> Result<()> {
    browsers::install_packages()?;
    wasm::probe(toolchain)?;
    run(command("node").arg("tests/bench/boards.js"))?;
    println!();
    site::build(toolchain, Mode::Release)?;
    for script in ["tests/bench/page.js", "tests/bench/maker.js"] {
        run(command("node")
            .arg(script)
            .env("CHROMIUM", browsers::chromium()?))?;
    }
    Ok(())
}
