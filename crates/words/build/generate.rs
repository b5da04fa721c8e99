//! The Rust that `src/` includes.

use super::Result;
use super::folder::{Folder, outline};
use super::signature::{Argument, Kind, Signature};

/// A constructor of `Message` and a method of `Words` for each message, and their number.
pub fn calls(signatures: &[Signature]) -> String {
    let constructors: String = signatures.iter().map(constructor).collect();
    let methods: String =
        signatures.iter().enumerate().map(|(index, each)| method(index, each)).collect();
    let count = format!("pub const COUNT: usize = {};", signatures.len());
    format!("{count}\n\nimpl Message {{\n{constructors}}}\n\nimpl Words {{\n{methods}}}\n")
}

fn constructor(signature: &Signature) -> String {
    let Signature { key, arguments, .. } = signature;
    let (doc, name, parameters) = (doc(signature), identifier(key), parameters(arguments));
    let additions: String = arguments.iter().map(addition).collect();
    format!("{doc} pub fn {name}({parameters}) -> Self {{ Self::new({key:?}){additions} }}\n")
}

fn method(index: usize, signature: &Signature) -> String {
    let Signature { key, arguments, .. } = signature;
    let (doc, name, parameters) = (doc(signature), identifier(key), parameters(arguments));
    if arguments.is_empty() {
        let body = format!("self.plain({index}, {key:?})");
        return format!("{doc} pub fn {name}(self) -> &'static str {{ {body} }}\n");
    }
    let values: Vec<String> = arguments.iter().map(|argument| identifier(&argument.name)).collect();
    let message = format!("Message::{name}({})", values.join(", "));
    format!("{doc} pub fn {name}(self, {parameters}) -> String {{ self.say(&{message}) }}\n")
}

fn doc(signature: &Signature) -> String {
    let text = format!("`{}`", signature.english.replace('\n', " "));
    format!("    #[doc = {text:?}] #[inline]")
}

/// Raw, so that a key may be a word of Rust's own.
fn identifier(key: &str) -> String {
    format!("r#{}", key.replace('-', "_"))
}

fn parameters(arguments: &[Argument]) -> String {
    let parameter = |Argument { name, kind }: &Argument| {
        let rust_type = match kind {
            Kind::String => "&str",
            Kind::Number => "impl Number",
            Kind::Display => "impl Display",
            Kind::Message => "Message",
            Kind::Messages => "Vec<Message>",
        };
        format!("{}: {rust_type}", identifier(name))
    };
    arguments.iter().map(parameter).collect::<Vec<_>>().join(", ")
}

fn addition(Argument { name, kind }: &Argument) -> String {
    let value = identifier(name);
    match kind {
        Kind::String => format!(".with_string({name:?}, {value})"),
        Kind::Number => format!(".with_number({name:?}, {value}.to_i64())"),
        Kind::Display => format!(".with_display({name:?}, &{value})"),
        Kind::Message => format!(".with_messages({name:?}, vec![{value}])"),
        Kind::Messages => format!(".with_messages({name:?}, {value})"),
    }
}

/// An array of the languages.
pub fn languages(folders: &[Folder], signatures: &[Signature]) -> Result<String> {
    let mut items = String::new();
    for folder @ Folder { tag, .. } in folders {
        let name = folder.message("language-name").and_then(|message| message.value.as_ref());
        let name =
            outline(name.ok_or_else(|| format!("locales/{tag}/start.ftl needs a language-name"))?);
        let mut for_page = signatures.iter().filter(|signature| signature.topic != "command");
        let is_whole = for_page.all(|signature| folder.message(&signature.key).is_some());
        items +=
            &format!("Language {{ tag: {tag:?}, own_name: {name:?}, is_whole: {is_whole} }}, ");
    }
    Ok(format!("[{items}]"))
}

/// The files' texts. English has a static of its own, so that it can be linked alone.
pub fn embedded(folders: &[Folder]) -> String {
    let mut english = String::new();
    let mut translations = String::new();
    for Folder { tag, files } in folders {
        let texts: String = files
            .iter()
            .map(|file| {
                format!(
                    "include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), '/', {:?})), ",
                    file.path
                )
            })
            .collect();
        if tag == "en" {
            english = texts;
        } else {
            translations += &format!("({tag:?}, &[{texts}]), ");
        }
    }
    format!(
        "static ENGLISH: &[&str] = &[{english}];\nstatic TRANSLATIONS: &[(&str, &[&str])] = &[{translations}];\n"
    )
}
