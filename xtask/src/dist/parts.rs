//! The page's parts as a browser fetches them. The splitter makes a module of whatever each set of
//! parts shares. Most of those are tiny, and a request for each would hold the page up, so they share a file.

use std::collections::BTreeMap;

use anyhow::Result;
use serde_json::json;

use super::{Files, text_of};

const PACK: &str = "small_chunks";
/// In bytes. A larger module is not worth sending to the pages that don't use it.
const LARGEST_PACKED: usize = 8000;

/// Packs the small modules, and puts `loader` in the place of the splitter's own.
pub fn pack(page: &mut Files, loader: &str) -> Result<()> {
    let mut pack: Vec<u8> = Vec::new();
    let mut ranges: Vec<[usize; 2]> = Vec::new();
    page.retain(|name, module| {
        let is_packed = name.starts_with("chunk_") && module.len() <= LARGEST_PACKED;
        if is_packed {
            ranges.push([pack.len(), pack.len() + module.len()]);
            pack.append(module);
        }
        !is_packed
    });
    // Servers compress only the types that they know, so it has a module's ending.
    page.insert(format!("{PACK}.wasm"), pack);

    let mut parts: BTreeMap<String, Vec<String>> =
        serde_json::from_str(text_of(page, "parts.json")?)?;
    for files in parts.values_mut() {
        files.retain(|file| page.contains_key(&format!("{file}.wasm")));
        files.push(PACK.to_owned());
    }
    let export =
        |part: &String| format!("export const __wasm_split_load_{part} = loaderOf({part:?});\n");
    let script = format!(
        "import {{ initSync }} from \"./app.js\";\nconst PARTS = {};\nconst PACK = {};\n{loader}\n{}",
        json!(parts),
        json!({ "name": PACK, "ranges": ranges }),
        parts.keys().map(export).collect::<String>(),
    );
    page.insert("parts.js".to_owned(), script.into());
    page.insert("parts.json".to_owned(), serde_json::to_vec(&parts)?);
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn small_shared_modules_become_one_file() {
        let large = "x".repeat(LARGEST_PACKED + 1);
        let listed = r#"{"a":["chunk_1","chunk_2","split_a"],"b":["chunk_1","chunk_3"]}"#;
        let files = [
            ("chunk_1.wasm", "one"),
            ("chunk_2.wasm", &large),
            ("chunk_3.wasm", "three"),
            ("split_a.wasm", "a"),
            ("parts.json", listed),
        ];
        let mut page = Files::from(files.map(|(name, text)| (name.to_owned(), text.into())));
        pack(&mut page, "").unwrap();
        let text = |name| text_of(&page, name).unwrap();
        assert_eq!(text("small_chunks.wasm"), "onethree");
        assert_eq!(
            text("parts.json"),
            r#"{"a":["chunk_2","split_a","small_chunks"],"b":["small_chunks"]}"#
        );
        assert!(text("parts.js").contains(r#""ranges":[[0,3],[3,8]]"#));
        assert!(!page.contains_key("chunk_1.wasm"));
    }
}
