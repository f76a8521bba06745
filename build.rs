//! Compiles the Fluent catalogues in `src/language` to Rust.
//!
//! Each message becomes a struct with a field for each of its variables. So a wrong name or a
//! missing value does not compile, nothing is parsed at run time, and each of the page's modules
//! carries only the messages that it uses.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::{env, fs};

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use intl_pluralrules::{PluralRuleType, PluralRules};
use unic_langid::LanguageIdentifier;

/// The code of each language, which names its catalogue, and its name. The first is the default.
const LANGUAGES: [(&str, &str); 2] = [("en", "English"), ("ko", "Korean")];

const PLURAL_FORMS: [&str; 5] = ["zero", "one", "two", "few", "many"];

/// One message in one language.
struct Message {
    /// The Rust expression that gives its text.
    text: String,
    variables: BTreeSet<String>,
}

fn main() {
    let catalogues = LANGUAGES.map(|(code, _)| read_catalogue(code));
    let ids: BTreeSet<_> = catalogues.iter().flat_map(BTreeMap::keys).collect();
    let messages = ids.into_iter().map(|id| message_struct(id, &catalogues));
    let folder = env::var_os("OUT_DIR").unwrap();
    let write = |name, code: String| fs::write(Path::new(&folder).join(name), code).unwrap();
    write("language.rs", language_enum());
    write("messages.rs", messages.collect());
}

fn language_enum() -> String {
    let variants = LANGUAGES.map(|(code, name)| format!("/** `{code}` */ {name},"));
    let codes = LANGUAGES.map(|(code, name)| format!("({code:?}, Language::{name}),"));
    format!(
        "/// A language for sentences. Names in files and in JSON are never translated.
        #[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Language {{ #[default] {} }}
        const CODES: &[(&str, Language)] = &[{}];",
        variants.concat(),
        codes.concat()
    )
}

fn message_struct(id: &str, catalogues: &[BTreeMap<String, Message>]) -> String {
    let (mut arms, mut first) = (String::new(), None);
    for (catalogue, (code, name)) in catalogues.iter().zip(LANGUAGES) {
        let Some(Message { text, variables }) = catalogue.get(id) else {
            panic!("{code}.ftl lacks {id}");
        };
        let expected = *first.get_or_insert(variables);
        assert_eq!(variables, expected, "{code}.ftl: the variables of {id}");
        arms += &format!("Language::{name} => {text},\n");
    }
    let field = |name| format!("pub {name}: &'a dyn Localized,");
    let fields: String = first.into_iter().flatten().map(field).collect();
    let lifetime = if fields.is_empty() { "" } else { "<'a>" };
    // The compiler reports a private message that nothing uses. The page's are used in its crates.
    let scope = if id.starts_with("page_") {
        ""
    } else {
        "(crate)"
    };
    format!(
        "pub{scope} struct {id}{lifetime} {{ {fields} }}
        impl{lifetime} {id}{lifetime} {{
            pub fn say(self, language: Language) -> String {{ match language {{\n{arms}}} }}
        }}\n"
    )
}

fn read_catalogue(code: &str) -> BTreeMap<String, Message> {
    let path = format!("src/language/{code}.ftl");
    println!("cargo::rerun-if-changed={path}");
    let source = fs::read_to_string(&path).expect(&path);
    let catalogue = fluent_syntax::parser::parse(source.as_str()).unwrap_or_else(|(_, errors)| {
        let line = source[..errors[0].pos.start].split('\n').count();
        panic!("{path}:{line}: {}", errors[0])
    });
    let mut messages = BTreeMap::new();
    for entry in catalogue.body {
        if let Entry::Message(message) = entry {
            let (id, mut variables) = (message.id.name, BTreeSet::new());
            let text = compile(&message.value.expect(id), code, &mut variables);
            let earlier = messages.insert(id.to_owned(), Message { text, variables });
            assert!(earlier.is_none(), "{path} has {id} twice");
        }
    }
    messages
}

/// The `format!` call for a pattern. Adds the variables that it uses to `variables`.
fn compile(pattern: &Pattern<&str>, code: &str, variables: &mut BTreeSet<String>) -> String {
    let (mut template, mut arguments) = (String::new(), String::new());
    for element in &pattern.elements {
        let argument = match element {
            PatternElement::TextElement { value } => {
                template += value;
                continue;
            }
            PatternElement::Placeable { expression } => match expression {
                Expression::Inline(InlineExpression::StringLiteral { value }) => {
                    format!("\"{value}\"")
                }
                Expression::Inline(InlineExpression::VariableReference { id }) => {
                    variables.insert(id.name.to_owned());
                    format!("InLanguage(self.{}, language)", id.name)
                }
                Expression::Select {
                    selector: InlineExpression::VariableReference { id },
                    variants,
                } => {
                    variables.insert(id.name.to_owned());
                    let (mut arms, mut default) = (String::new(), String::new());
                    for variant in variants {
                        let text = compile(&variant.value, code, variables);
                        if variant.default {
                            default = text;
                        } else {
                            arms += &format!("{} => {text},", match_arm(&variant.key, code));
                        }
                    }
                    let key = format!("&*self.{}.localized(Language::English)", id.name);
                    format!("match {key} {{ {arms} _ => {default} }}")
                }
                other => panic!("{code}.ftl: this part of Fluent is not supported: {other:?}"),
            },
        };
        template += "{}";
        arguments += &format!(", {argument}");
    }
    format!("format!({template:?}{arguments})")
}

/// The Rust pattern for a variant: a word, a number, or one of the language's plural forms.
fn match_arm(key: &VariantKey<&str>, code: &str) -> String {
    let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) = key;
    if !PLURAL_FORMS.contains(key) {
        return format!("{key:?}");
    }
    let language: LanguageIdentifier = code.parse().expect(code);
    let rules = PluralRules::create(language, PluralRuleType::CARDINAL).expect(code);
    let form = |count: u8| format!("{:?}", rules.select(count).unwrap()).to_lowercase();
    let counts: Vec<u8> = (0..200).filter(|&count| form(count) == *key).collect();
    format!("count if has_plural_form(count, &{counts:?})")
}
