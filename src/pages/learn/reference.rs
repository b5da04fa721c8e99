//! Every technique, with a picture and a search; then the rules, the terms and the history.

use loshu_explain::{Section, introduction_in, tell_lesson, tell_title};
use loshu_sudoku::{Level, Technique};
use yew::prelude::*;

use super::pictures::technique_picture;
use crate::components::PageName;
use crate::pages::PageProps;
use crate::platform::address::Page;
use crate::platform::page::field_value;
use crate::words::{SudokuWords, Term, Words, glossary};

#[component]
pub fn Reference(props: &PageProps) -> Html {
    let t = props.t;
    let query = use_state(String::new);
    let oninput = {
        let query = query.clone();
        Callback::from(move |event: InputEvent| query.set(field_value(&event)))
    };
    let found = search(t, &query);
    let meaning = |term: Term| html! { <p><b>{term.title}{". "}</b>{term.meaning}</p> };
    html! {
        <article class="reference">
            <h2>{t.techniques()}<PageName name={t.techniques()} /></h2>
            <input type="search" aria-label={t.search_techniques()} placeholder={t.search_techniques()} {oninput} />
            <p role="status">{if found.is_empty() { t.nothing_found() } else { "" }}</p>
            {for Level::ALL.map(|level| techniques(t, level, &found))}
            {for introduction_in(t).iter().map(section)}
            <h2>{t.glossary()}</h2>
            {for glossary(t).into_iter().map(meaning)}
        </article>
    }
}

/// The techniques that have every word of the query in their names or, if none has, in their lessons.
fn search(t: Words, query: &str) -> Vec<Technique> {
    let fold = |text: &str| text.to_lowercase().replace('ё', "е").replace('-', " ");
    let query = fold(query);
    let matching = |text_of: &dyn Fn(Technique) -> String| -> Vec<Technique> {
        let has_all = |text: String| query.split_whitespace().all(|word| text.contains(word));
        Technique::ALL.iter().copied().filter(|&its| has_all(fold(&text_of(its)))).collect()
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
                <a class="lesson-row" href={Page::LEARN.link_to(technique.name())}>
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
        assert_eq!(search(english, "<b>"), []);
    }
}
