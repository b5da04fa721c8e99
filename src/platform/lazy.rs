//! Code that is fetched when it is first drawn.

use std::pin::Pin;

use yew::prelude::*;

use super::shell;

/// Turns a `fn(Props) -> Html` into one whose code is fetched when it is first called:
///
/// ```ignore
/// let view = lazy!(route, PageProps, route::route_page);
/// ```
///
/// The first argument names the part. Give it the name that the page has in the address, or the
/// puzzle in a widget's `kind`, and `web/boot.js` fetches it along with the main module. A part
/// holds whatever only its function reaches, so name that code nowhere else. Only a build with the
/// feature `split` has parts; others have the code at hand.
///
/// Keep the parts few: the code that each set of them shares becomes a module of its own. So small
/// views join a part that a game fetches anyway, such as `today`.
macro_rules! lazy {
    ($part:ident, $props:ty, $view:expr) => {{
        use $crate::platform::lazy::{Lazy, Load, Part};

        // The splitter's macro declares the part's functions as `extern`.
        #[cfg(feature = "split")]
        #[allow(unsafe_code, clippy::undocumented_unsafe_blocks)]
        fn load() -> Load<$props> {
            #[wasm_split_helpers::wasm_split($part, fallible)]
            fn fetch() -> Result<fn($props) -> yew::Html, wasm_split_helpers::SplitLoaderError> {
                Ok($view)
            }
            Box::pin(async { fetch().await.ok() })
        }

        #[cfg(not(feature = "split"))]
        fn load() -> Load<$props> {
            Box::pin(async { Some($view as fn($props) -> yew::Html) })
        }

        (|props| {
            // The key makes Yew start afresh when one lazy view takes the place of another.
            let key = concat!(module_path!(), ":", stringify!($part), ":", stringify!($view));
            yew::html! { <Lazy<$props> {key} part={Part(load)} {props} /> }
        }) as fn($props) -> yew::Html
    }};
}
pub(crate) use lazy;

/// A view on its way; `None` if it could not be fetched.
pub type Load<P> = Pin<Box<dyn Future<Output = Option<fn(P) -> Html>>>>;

pub struct Part<P>(pub fn() -> Load<P>);

/// A [`Lazy`] keeps its part for life.
impl<P> PartialEq for Part<P> {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

#[derive(Properties, PartialEq)]
pub struct LazyProps<P: PartialEq> {
    pub part: Part<P>,
    pub props: P,
}

pub enum Stage<P> {
    Loading,
    Ready(fn(P) -> Html),
    Failed,
}

/// What [`lazy!`] draws with.
pub struct Lazy<P> {
    stage: Stage<P>,
}

impl<P: Clone + PartialEq + 'static> Component for Lazy<P> {
    type Message = Stage<P>;
    type Properties = LazyProps<P>;

    fn create(ctx: &Context<Self>) -> Self {
        let load = ctx.props().part.0();
        ctx.link().send_future(async { load.await.map_or(Stage::Failed, Stage::Ready) });
        Self { stage: Stage::Loading }
    }

    fn update(&mut self, _: &Context<Self>, stage: Stage<P>) -> bool {
        self.stage = stage;
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        match self.stage {
            Stage::Loading => Html::default(),
            Stage::Ready(view) => view(ctx.props().props.clone()),
            Stage::Failed => Html::VRef(shell::not_loaded().into()),
        }
    }
}
