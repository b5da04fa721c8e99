//! Every technique, with a picture and a search; then the rules, the terms and the history.

use loshu_explain::{Section, introduction_in, tell_lesson, tell_title};
use loshu_sudoku::{Level, Technique};
use yew::prelude::*;

use super::pictures::technique_picture;
use super::syllabus::{Chapter, Entry, chapters};
use crate::components::{Icon, PageName};
use crate::platform::address::Page;
use crate::platform::page::field_value;
use crate::words::{SudokuWords, Term, Words, glossary};

pub fn reference(t: Words, query: &str, on_query: Callback<String>) -> Html {
    let oninput = on_query.reform(|event: InputEvent| field_value(&event));
    let (found, terms) = (search(t, query), search_terms(t, query));
    let lessons = if found.is_empty() { search_lessons(chapters(t), query) } else { Vec::new() };
    let is_fruitless = found.is_empty() && terms.is_empty() && lessons.is_empty();
    let meaning = |term: &Term| html! { <p><b>{term.title}{". "}</b>{term.meaning}</p> };
    html! {
        <article class="reference">
            <div class="lesson-title">
                <a class="icon-button" href={Page::LEARN.link()} aria-label={t.all_lessons()}>{Icon::BACK.view()}</a>
                <h2>{t.techniques()}<PageName name={t.techniques()} /></h2>
            </div>
            <input
                type="search"
                aria-label={t.search_techniques()}
                placeholder={t.search_techniques()}
                value={query.to_owned()}
                {oninput}
            />
            <p role="status">{if is_fruitless { t.nothing_found() } else { "" }}</p>
            <div>{for Level::ALL.map(|level| techniques(t, level, &found))}</div>
            if !lessons.is_empty() {
                <ul>{for lessons.into_iter().map(lesson)}</ul>
            }
            if query.trim().is_empty() {
                {for introduction_in(t).iter().map(section)}
            }
            if !terms.is_empty() {
                <h2>{t.glossary()}</h2>
                {for terms.iter().map(meaning)}
            }
        </article>
    }
}

/// Whether a text has every word of the query, whatever its case, spaces and hyphens.
fn answers(text: &str, query: &str) -> bool {
    let fold = |text: &str| text.to_lowercase().replace('ё', "е").replace('-', " ");
    let text = fold(text).replace(' ', "");
    fold(query).split_whitespace().all(|word| text.contains(word))
}

/// Killer, the variants' rules and the other puzzles are no techniques, but have lessons.
fn search_lessons(chapters: Vec<Chapter>, query: &str) -> Vec<Entry> {
    let found_in = |Chapter { title, lessons }| {
        lessons.into_iter().filter(move |entry| answers(&format!("{title} {}", entry.title), query))
    };
    chapters.into_iter().flat_map(found_in).collect()
}

fn lesson(Entry { name, link, title, picture, .. }: Entry) -> Html {
    html! { <li key={name}><a class="lesson-row" href={link} data-name={name}>{picture}<span>{title}</span></a></li> }
}

fn search_terms(t: Words, query: &str) -> Vec<Term> {
    glossary(t).into_iter().filter(|term| answers(term.title, query)).collect()
}

/// The techniques that have every word of the query in their names or, if none has, in their lessons.
fn search(t: Words, query: &str) -> Vec<Technique> {
    let matching = |text_of: &dyn Fn(Technique) -> String| -> Vec<Technique> {
        Technique::ALL.iter().copied().filter(|&its| answers(&text_of(its), query)).collect()
    };
    let named = matching(&|its| format!("{} {}", t.say(&tell_title(its)), its.name()));
    if named.is_empty() { matching(&|its| t.say(&tell_lesson(its))) } else { named }
}

fn section(Section { heading, paragraphs }: &Section) -> Html {
    html! {
        <>
            <h2>{heading}</h2>
            {for paragraphs.iter().map(|text| html! { <p>{text}</p> })}
        </>
    }
}

fn techniques(t: Words, level: Level, found: &[Technique]) -> Html {
    let link = |technique: &Technique| {
        html! {
            <li key={technique.name()}>
                <a class="lesson-row" href={Page::LEARN.link_to(technique.name())} data-name={technique.name()}>
                    {technique_picture(technique.name())}<span>{t.say(&tell_title(*technique))}</span>
                </a>
            </li>
        }
    };
    let listed: Vec<_> = found.iter().filter(|its| its.base_rating().level() == level).collect();
    html! {
        if !listed.is_empty() {
            <h3>{t.level(level)}</h3>
            <ul>{for listed.into_iter().map(link)}</ul>
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::Language;

    #[test]
    fn a_search_minds_neither_case_nor_hyphens_and_falls_back_on_the_lessons() {
        let english = Words::english();
        let russian = Words::embedded(Language::from_tag("ru").unwrap());
        assert_eq!(search(english, "").len(), Technique::ALL.len());
        assert_eq!(search(english, " XY chain"), [Technique::XyChain]);
        assert_eq!(search(english, "crook"), [Technique::TrialAndError]);
        assert_eq!(search(russian, "небоскреб"), [Technique::Skyscraper]);
        assert_eq!(search(russian, "skyscraper"), [Technique::Skyscraper]);
        assert!(search(english, "xwing").contains(&Technique::XWing));
        assert_eq!(search(english, "<b>"), []);
    }

    #[test]
    fn a_search_finds_the_lessons_of_variants() {
        let found = |query| search_lessons(chapters(Words::english()), query);
        assert!(found("thermo").iter().any(|entry| entry.link == "#/learn/rule/thermo"));
        assert!(found("killer").len() >= 3 && found("zzz").is_empty());
    }

    #[test]
    fn a_search_finds_the_terms_too() {
        let t = Words::english();
        let names = |query| Vec::from_iter(search_terms(t, query).iter().map(|term| term.name));
        assert_eq!(names("STRONG link"), ["strong-link"]);
        assert_eq!((names("").len(), names("zzz").len()), (glossary(t).len(), 0));
    }
}
