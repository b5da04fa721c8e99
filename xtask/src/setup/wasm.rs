//! The WebAssembly toolchain: by rustup and cargo, or ready built from conda-forge.

use anyhow::{Result, ensure};

use super::Machine;

/// It must equal the version of the `wasm-bindgen` crate.
const BINDGEN: &str = "0.2.130";

const ADD_TARGET: &str = "rustup target add wasm32-unknown-unknown";
const INSTALL_TRUNK: &str =
    "cargo install trunk --version 0.21.14 --locked --debug --root .tools/cargo";
const FROM_CONDA: &str = "micromamba create --yes --quiet --prefix ./.tools/conda --channel conda-forge \
    rust=1.96.0 rust-std-wasm32-unknown-unknown=1.96.0 trunk=0.21.14 binaryen=121";

pub(super) fn install(machine: &mut impl Machine) -> Result<()> {
    let has_target =
        machine.has_wasm_target() || machine.has("rustup") && machine.attempt(ADD_TARGET);
    // Compiling Trunk takes minutes, and brings no wasm-opt with it.
    let is_ready = has_target && machine.has("trunk")
        || machine.has("micromamba") && machine.attempt(FROM_CONDA)
        || has_target && machine.attempt(INSTALL_TRUNK);
    let (missing, remedy) = if has_target {
        ("Trunk", INSTALL_TRUNK)
    } else {
        ("Rust's WebAssembly target", ADD_TARGET)
    };
    ensure!(
        is_ready,
        "{missing} is missing. Get `{remedy}` to work, or install micromamba, and try again."
    );
    let install_bindgen = format!(
        "cargo install wasm-bindgen-cli --version {BINDGEN} --no-default-features --debug --config profile.dev.debug=false --bin wasm-bindgen --root .tools/cargo"
    );
    ensure!(
        machine.version_of("wasm-bindgen").as_deref() == Some(BINDGEN)
            || machine.attempt(&install_bindgen),
        "wasm-bindgen {BINDGEN} is missing. Get `{install_bindgen}` to work, and try again."
    );
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    struct Pretend {
        has: &'static str,
        fails: &'static str,
        ran: Vec<String>,
    }

    impl Machine for Pretend {
        fn has(&self, program: &str) -> bool {
            self.has.split(' ').any(|present| present == program)
        }

        fn has_wasm_target(&self) -> bool {
            self.has("target")
        }

        fn version_of(&self, program: &str) -> Option<String> {
            self.has(program).then(|| BINDGEN.to_owned())
        }

        fn attempt(&mut self, line: &str) -> bool {
            self.ran.push(line.split(' ').take(3).collect::<Vec<_>>().join(" "));
            !line.starts_with(self.fails)
        }
    }

    fn set_up(has: &'static str, fails: &'static str) -> Result<String> {
        let mut machine = Pretend { has, fails, ran: Vec::new() };
        install(&mut machine).map(|()| machine.ran.join("; "))
    }

    #[test]
    fn the_ordinary_way_comes_first() {
        assert_eq!(
            set_up("rustup", "nothing").unwrap(),
            "rustup target add; cargo install trunk; cargo install wasm-bindgen-cli"
        );
    }

    #[test]
    fn a_ready_built_trunk_is_tried_before_compiling_one() {
        assert_eq!(
            set_up("target micromamba wasm-bindgen", "nothing").unwrap(),
            "micromamba create --yes"
        );
        assert_eq!(
            set_up("target micromamba wasm-bindgen", "micromamba").unwrap(),
            "micromamba create --yes; cargo install trunk"
        );
    }

    #[test]
    fn its_failure_falls_back_to_conda_forge() {
        assert_eq!(
            set_up("rustup micromamba wasm-bindgen", "rustup").unwrap(),
            "rustup target add; micromamba create --yes"
        );
    }

    #[test]
    fn with_no_way_left_it_says_what_is_missing() {
        assert!(
            set_up("rustup", "rustup")
                .unwrap_err()
                .to_string()
                .contains("WebAssembly target is missing")
        );
        assert!(set_up("target", "cargo").unwrap_err().to_string().starts_with("Trunk is missing"));
    }

    #[test]
    fn a_ready_machine_is_left_alone() {
        assert_eq!(set_up("target trunk wasm-bindgen", "nothing").unwrap(), "");
    }

    #[test]
    fn the_tool_matches_the_locked_crate() {
        let lock = include_str!("../../../Cargo.lock").replace('\r', "");
        assert!(lock.contains(&format!("name = \"wasm-bindgen\"\nversion = \"{BINDGEN}\"")));
    }
}
