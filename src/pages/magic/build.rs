//! An ideal square of the order asked for, or the reason why there is none.

use std::rc::Rc;

use loshu_magic::{BuildError, build, needs_other_numbers};
use loshu_table::Table;
use yew::prelude::*;

use super::viewer::{LARGEST_ON_PAGE, Viewer};
use crate::components::{message, number_field, text_button};
use crate::pages::PageProps;
use crate::platform::random_seed;

const FIRST_ORDER: usize = 7;
/// Fewer than any order has, so an unseen square can always be found.
const REMEMBERED: usize = 100;

pub enum Action {
    Order(String),
    Another,
}

pub struct BuildPage {
    order_text: String,
    /// The squares of this order shown so far, the current one last.
    shown: Vec<Rc<Table>>,
    error: Option<BuildError>,
}

impl Component for BuildPage {
    type Message = Action;
    type Properties = PageProps;

    fn create(_: &Context<Self>) -> Self {
        let shown = build(FIRST_ORDER, None, true).map(Rc::new).into_iter().collect();
        Self { order_text: FIRST_ORDER.to_string(), shown, error: None }
    }

    fn update(&mut self, _: &Context<Self>, action: Action) -> bool {
        match action {
            Action::Order(text) => {
                let order =
                    text.trim().parse().ok().filter(|&order| order <= LARGEST_ON_PAGE).unwrap_or(0);
                self.order_text = text;
                self.error =
                    build(order, None, true).map(|square| self.shown = vec![square.into()]).err();
            }
            Action::Another => {
                let order = self.shown[0].rows();
                let mut drawn = (0..10_000)
                    .filter_map(|_| build(order, Some(random_seed()), true).ok().map(Rc::new));
                let fresh = drawn.find(|square| !self.shown.contains(square));
                self.shown.extend(fresh);
                self.shown.drain(..self.shown.len().saturating_sub(REMEMBERED));
                (self.order_text, self.error) = (order.to_string(), None);
            }
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let (t, link, square) =
            (ctx.props().t, ctx.link(), self.shown[self.shown.len() - 1].clone());
        let toolbar = html! {
            <div class="grow">
                {number_field(t.order(), t.order(), &self.order_text, link.callback(Action::Order))}
                {text_button(t.another_one(), "", link.callback(|()| Action::Another))}
            </div>
        };
        let nearest = text_button(
            t.show_order_five(),
            "primary",
            link.callback(|()| Action::Order("5".to_owned())),
        );
        let refusal = self.error.as_ref().map(|error| match error {
            BuildError::OrderTwo => message("", t.why_not_two(), nearest),
            BuildError::OrderThree => message("", t.why_not_three(), nearest),
            BuildError::OrderFour => message("", t.why_not_four(), nearest),
            _ => message("error", t.order_range(), Html::default()),
        });
        let status = if needs_other_numbers(square.rows()) {
            message("", t.non_traditional(), Html::default())
        } else {
            Default::default()
        };
        html! { <Viewer {t} {square} {toolbar} {status} {refusal} /> }
    }
}
