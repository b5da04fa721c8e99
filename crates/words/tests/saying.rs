mod support;

use loshu_words::{Catalog, Language, Message, Words};
use serde_json::json;
use support::signature::{Argument, Kind, Signature};

fn russian() -> Words {
    Words::embedded(Language::from_tag("ru").unwrap())
}

fn catalog(tag: &str, source: &str) -> Catalog {
    let mut catalog = Catalog::new(tag);
    catalog.add(source);
    catalog
}

/// The message with an argument of each declared kind, and `number` for every number.
fn sample(signature: &Signature, number: i64) -> Message {
    let argument = |Argument { name, kind }: &Argument| match kind {
        Kind::String | Kind::Display => json!([name, { "Text": "x" }]),
        Kind::Number => json!([name, { "Number": number }]),
        Kind::Message | Kind::Messages => json!([name, { "Messages": [Message::house_row(3)] }]),
    };
    let arguments: Vec<_> = signature.arguments.iter().map(argument).collect();
    serde_json::from_value(json!({ "key": signature.key, "arguments": arguments })).unwrap()
}

#[test]
fn every_message_of_every_language_is_said_whole() {
    for signature in support::signatures() {
        for &language in Language::ALL {
            for number in [0, 1, 2, 5, 21] {
                let text = Words::embedded(language).say(&sample(&signature, number));
                // Fluent puts what it can't resolve in braces.
                let is_broken =
                    text == "…" || text.contains(['{', '\n', '\u{2068}']) || text.contains("???");
                assert!(!is_broken, "{} in {}: {text}", signature.key, language.tag());
            }
        }
    }
}

#[test]
fn no_language_lacks_a_message() {
    let mut signatures = support::signatures();
    signatures.retain(|signature| signature.topic != "command");
    for folder in support::folders() {
        let keys = signatures.iter().map(|signature| &signature.key);
        let missing: Vec<_> = keys.filter(|key| folder.message(key).is_none()).collect();
        assert!(missing.is_empty(), "{} lacks {missing:?}", folder.tag);
    }
}

#[test]
fn plurals_follow_the_language() {
    let said = |t: Words, counts: &[u64]| {
        counts.iter().map(|&count| t.points_short(count)).collect::<Vec<_>>()
    };
    assert_eq!(
        said(Words::english(), &[0, 1, 21]),
        ["0 points short", "1 point short", "21 points short"]
    );
    for (counts, form) in [([1, 21, 101], "очко"), ([2, 22, 4], "очка"), ([0, 12, 111], "очков")]
    {
        assert_eq!(
            said(russian(), &counts),
            counts.map(|count| format!("На {count} {form} меньше"))
        );
    }
}

#[test]
fn a_message_with_a_plural_in_english_has_one_in_every_language() {
    let (signatures, mut lacking) = (support::signatures(), Vec::new());
    for folder in support::folders() {
        let t = Words::embedded(Language::from_tag(&folder.tag).unwrap());
        for signature in &signatures {
            let Some(message) = folder.message(&signature.key) else { continue };
            let mut comment = message.comment.iter().flat_map(|comment| &comment.content);
            let needs_none = comment.any(|line| line == "The same for any count.");
            if has_plural(Words::english(), signature) && !has_plural(t, signature) && !needs_none {
                lacking.push(format!("{} in {}", signature.key, folder.tag));
            }
        }
    }
    assert!(lacking.is_empty(), "{lacking:?} need a plural, or `# The same for any count.` above");
}

/// Whether the words, apart from their figures, differ between one and many.
fn has_plural(t: Words, signature: &Signature) -> bool {
    let words = |number| t.say(&sample(signature, number)).replace(char::is_numeric, "");
    words(1) != words(5)
}

/// The form `one` also takes 0 in French and 21 in Russian, so it can't spell its number out.
#[test]
fn no_other_count_is_said_as_one() {
    for signature in support::signatures() {
        for &language in Language::ALL {
            let said = |number| Words::embedded(language).say(&sample(&signature, number));
            if said(77).contains("77") {
                for number in [0, 21] {
                    assert_ne!(said(number), said(1), "{} for {number}", signature.key);
                }
            }
        }
    }
}

#[test]
fn a_label_agrees_with_the_number_beside_it() {
    let solved = |tag| {
        let t = Words::embedded(Language::from_tag(tag).unwrap());
        [0, 1, 2].map(|count| t.solved_total(count))
    };
    assert_eq!(solved("es"), ["resueltos", "resuelto", "resueltos"]);
    assert_eq!(solved("fr"), ["résolue", "résolue", "résolues"]);
}

#[test]
fn a_large_number_keeps_every_digit() {
    assert_eq!(Words::english().short_by(i64::MAX - 2), "short by 9223372036854775805");
}

#[test]
fn a_sentence_chooses_the_case_of_its_phrases() {
    let houses = Message::list_all(
        vec![Message::house_row(1), Message::house_box(2)],
        Message::house_region(3),
    );
    assert_eq!(russian().nudge_houses(houses), "Посмотрите на строку 1, блок 2 и область 3.");
    let text = russian().step_intersection(5, Message::house_box(2), Message::house_row(1));
    assert!(
        text.starts_with("В блоке 2")
            && text.contains("в строке 1")
            && text.contains("клетках строки 1")
    );
}

#[test]
fn a_latin_square_has_letters() {
    assert_eq!(russian().wrong_digit_title(), "Неверная цифра");
    assert_eq!(russian().with_letters(Message::wrong_digit_title()), "Неверная буква");
    assert_eq!(Words::english().with_letters(Message::wrong_digit_title()), "Wrong letter");
}

#[test]
fn a_fault_is_a_clause_in_a_terminal_and_a_sentence_on_the_page() {
    let fault =
        Message::fault_at_line(2, Message::fault_unsupported(Message::verbatim("a 'digit’")));
    assert_eq!(fault.clone().in_english(), "line 2: this is a 'digit’, which can't be read");
    assert_eq!(Words::english().sentence(fault), "Line 2: this is a 'digit’, which can’t be read.");
    assert_eq!(russian().sentence(Message::verbatim("ёж")), "Ёж.");
}

#[test]
fn english_stands_in_for_a_missing_or_broken_message() {
    let partial = catalog("de", "new-game = Neues Spiel\nclose = }\nhouse-row = Zeile { $number }");
    let t = Words::new(partial, Some(Words::english()));
    assert_eq!([t.tag(), t.new_game(), t.close()], ["de", "Neues Spiel", "Close"]);
    assert_eq!(t.house_row(3), "Zeile 3");
    assert_eq!(t.nudge_houses(Message::house_row(3)), "Look at row 3.");
}

#[test]
fn a_message_that_is_not_loaded_is_an_ellipsis() {
    assert_eq!(Words::new(catalog("en", ""), None).new_game(), "…");
}

#[test]
fn the_first_known_language_wins() {
    assert_eq!(Language::best_of(["tlh", "RU-ru", "en"]).tag(), "ru");
    assert_eq!(Language::best_of(["rup"]), Language::english());
}

#[test]
fn a_language_is_stored_as_its_tag() {
    let language: Language = serde_json::from_str("\"ru\"").unwrap();
    assert_eq!(language.own_name(), "Русский");
    assert_eq!(serde_json::to_string(&language).unwrap(), "\"ru\"");
}
