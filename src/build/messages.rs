//! Makes a struct of each Fluent message, with a field for each argument. So a missing message or
//! argument is a compile error, and an unused message is dead code.
//!
//! An argument is text, unless it is wrapped in `NUMBER()` or selects a plural. One that selects by
//! other names is the enum that it is named after: `$direction` is a `Direction`.

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, Variant, VariantKey,
};

const TEXT: &str = "&'a str";
const NUMBER: &str = "usize";

pub fn compile(catalogue: &str) -> String {
    let resource = fluent_syntax::parser::parse(catalogue)
        .unwrap_or_else(|(_, errors)| panic!("the catalogue is not valid Fluent: {errors:?}"));
    let messages = resource.body.iter().filter_map(|entry| match entry {
        Entry::Message(message) => Some(structure(message.id.name, message.value.as_ref()?)),
        _ => None,
    });
    messages.collect()
}

fn structure(id: &str, pattern: &Pattern<&str>) -> String {
    let mut arguments = Arguments::default();
    let choice = choice(pattern, &mut arguments);
    let lifetime = if arguments.0.iter().any(|(_, kind)| kind == TEXT) {
        "<'a>"
    } else {
        ""
    };
    let fields: String = arguments
        .0
        .iter()
        .map(|(name, kind)| format!("pub {name}: {kind},"))
        .collect();
    let values: String = arguments
        .0
        .iter()
        .map(|(name, kind)| match kind.as_str() {
            TEXT => format!("Value::Text(self.{name}),"),
            NUMBER => format!("Value::Number(self.{name}),"),
            _ => "Value::Selector,".into(),
        })
        .collect();
    let (name, body) = (
        camel_case(id),
        if fields.is_empty() {
            ";".into()
        } else {
            format!("{{ {fields} }}")
        },
    );
    format!(
        "pub struct {name}{lifetime} {body}
        impl{lifetime} {name}{lifetime} {{ pub fn text(self) -> String {{ fill({choice}, &[{values}]) }} }}\n"
    )
}

/// An expression for the sentence to use, with a control character in place of each argument.
fn choice(pattern: &Pattern<&str>, arguments: &mut Arguments) -> String {
    if let [
        PatternElement::Placeable {
            expression: Expression::Select { selector, variants },
        },
    ] = &pattern.elements[..]
    {
        return selection(variable(selector).0, variants, arguments);
    }
    let piece = |element: &PatternElement<&str>| match element {
        PatternElement::TextElement { value } => value.to_string(),
        PatternElement::Placeable {
            expression: Expression::Inline(inline),
        } => {
            let (name, kind) = variable(inline);
            char::from(arguments.add(name, kind)).into()
        }
        _ => panic!("a selection must be a whole message, not a part of one: {pattern:?}"),
    };
    format!(
        "{:?}",
        pattern.elements.iter().map(piece).collect::<String>()
    )
}

fn selection(name: &str, variants: &[Variant<&str>], arguments: &mut Arguments) -> String {
    let is_plural = variants
        .iter()
        .any(|it| it.key == VariantKey::Identifier { name: "other" });
    let kind = if is_plural {
        NUMBER.into()
    } else {
        camel_case(name)
    };
    arguments.add(name, &kind);
    let arm = |variant: &Variant<&str>| {
        let key = match variant.key {
            VariantKey::NumberLiteral { value } => value.into(),
            VariantKey::Identifier { name: "one" } => "1".into(),
            VariantKey::Identifier { name: "other" } => "_".into(),
            VariantKey::Identifier { name } => format!("{kind}::{}", camel_case(name)),
        };
        format!("{key} => {},", choice(&variant.value, arguments))
    };
    format!(
        "match self.{name} {{ {} }}",
        variants.iter().map(arm).collect::<String>()
    )
}

/// Its name and type.
fn variable<'a>(expression: &InlineExpression<&'a str>) -> (&'a str, &'static str) {
    match expression {
        InlineExpression::VariableReference { id } => (id.name, TEXT),
        InlineExpression::FunctionReference { id, arguments } if id.name == "NUMBER" => {
            (variable(&arguments.positional[0]).0, NUMBER)
        }
        _ => panic!("only arguments and NUMBER() are supported: {expression:?}"),
    }
}

/// Each one's name and type, which its first use decides.
#[derive(Default)]
struct Arguments(Vec<(String, String)>);

impl Arguments {
    /// Returns its place.
    fn add(&mut self, name: &str, kind: &str) -> u8 {
        if self.0.iter().all(|it| it.0 != name) {
            self.0.push((name.into(), kind.into()));
        }
        self.0.iter().take_while(|it| it.0 != name).count() as u8
    }
}

fn camel_case(name: &str) -> String {
    name.split('-')
        .map(|word| word[..1].to_uppercase() + &word[1..])
        .collect()
}
