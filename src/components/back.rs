use yew::prelude::*;

use crate::platform::history::Detour;

#[derive(Properties, PartialEq)]
pub struct OnBackProps {
    pub on_back: Callback<()>,
}

/// Draws nothing. While it is there, the browser's Back button closes the screen that holds it.
pub struct OnBack {
    _detour: Option<Detour>,
}

impl Component for OnBack {
    type Message = ();
    type Properties = OnBackProps;

    fn create(ctx: &Context<Self>) -> Self {
        let link = ctx.link().clone();
        Self { _detour: Detour::begin(move || link.send_message(())) }
    }

    fn update(&mut self, ctx: &Context<Self>, (): ()) -> bool {
        ctx.props().on_back.emit(());
        false
    }

    fn view(&self, _: &Context<Self>) -> Html {
        Html::default()
    }
}
