//! The borders of an `.ods` file, read from its XML: calamine reports none.

use std::collections::HashMap;
use std::io::{Cursor, Read};

use roxmltree::{Document, Node};

use crate::borders::{Borders, Sides, Weight, Width};
use crate::{SheetError, unreadable};

pub fn read_borders(bytes: &[u8], name: &str, borders: &mut Borders) -> Result<(), SheetError> {
    let mut zip = zip::ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
    let mut text_of = |name: &str| {
        let mut text = String::new();
        zip.by_name(name).map_err(unreadable)?.read_to_string(&mut text).map_err(unreadable)?;
        Ok::<_, SheetError>(text)
    };
    let (content, named_styles) =
        (text_of("content.xml")?, text_of("styles.xml").unwrap_or_else(|_| "<none/>".to_owned()));
    let (content, named_styles) = (
        Document::parse(&content).map_err(unreadable)?,
        Document::parse(&named_styles).map_err(unreadable)?,
    );
    let styles = named(named_styles.root(), "style").chain(named(content.root(), "style"));
    let styles: HashMap<&str, Node> =
        styles.filter_map(|style| Some((attribute(style, "name")?, style))).collect();

    let sheet = named(content.root(), "table")
        .find(|&sheet| attribute(sheet, "name") == Some(name))
        .ok_or(SheetError::Empty)?;
    let (rows, columns) = borders.extent();
    let column_nodes: Vec<Node> = repeated(named(sheet, "table-column"), "number-columns-repeated")
        .take(columns.end)
        .collect();
    for (row, row_node) in repeated(named(sheet, "table-row"), "number-rows-repeated")
        .enumerate()
        .take(rows.end)
        .skip(rows.start)
    {
        let cells =
            repeated(row_node.children().filter(Node::is_element), "number-columns-repeated");
        for (column, cell) in cells.enumerate().take(columns.end).skip(columns.start) {
            let by_default = |node: &Node<'_, '_>| {
                attribute(*node, "default-cell-style-name").map(str::to_owned)
            };
            let name = attribute(cell, "style-name")
                .map(str::to_owned)
                .or_else(|| by_default(&row_node))
                .or_else(|| by_default(column_nodes.get(column)?));
            borders.set(row, column, name.map(|name| sides(&styles, &name)).unwrap_or_default());
        }
    }
    Ok(())
}

fn named<'a, 'i>(node: Node<'a, 'i>, name: &'static str) -> impl Iterator<Item = Node<'a, 'i>> {
    node.descendants().filter(move |node| node.tag_name().name() == name)
}

fn attribute<'a>(node: Node<'a, '_>, name: &str) -> Option<&'a str> {
    node.attributes().find(|attribute| attribute.name() == name).map(|attribute| attribute.value())
}

/// Lazily, because files repeat their last empty row a million times.
fn repeated<'a, 'i: 'a>(
    nodes: impl Iterator<Item = Node<'a, 'i>>,
    count: &'static str,
) -> impl Iterator<Item = Node<'a, 'i>> {
    nodes.flat_map(move |node| {
        std::iter::repeat_n(
            node,
            attribute(node, count).and_then(|count| count.parse().ok()).unwrap_or(1),
        )
    })
}

fn sides(styles: &HashMap<&str, Node>, name: &str) -> Sides {
    // The limit ends a loop of styles that are each other's parents.
    let lineage = std::iter::successors(styles.get(name), |&&style| {
        styles.get(attribute(style, "parent-style-name")?)
    })
    .take(16);
    let properties: Vec<Node> =
        lineage.flat_map(|&style| named(style, "table-cell-properties")).collect();
    ["border-left", "border-top", "border-right", "border-bottom"].map(|side| {
        properties
            .iter()
            .find_map(|&node| attribute(node, side).or_else(|| attribute(node, "border")))
            .map_or(Weight::default(), weight)
    })
}

/// Of a value like `2pt solid #000000` or `thick solid #000000`.
fn weight(border: &str) -> Weight {
    let points = |word: &str| {
        let units = [("pt", 1.0), ("px", 0.75), ("mm", 2.83), ("cm", 28.3), ("in", 72.0)];
        units
            .iter()
            .find_map(|(unit, scale)| Some(word.strip_suffix(unit)?.parse::<f64>().ok()? * scale))
    };
    let has = |words: &[&str]| border.split_whitespace().any(|word| words.contains(&word));
    let width = match border.split_whitespace().find_map(points).unwrap_or(0.75) {
        _ if has(&["none", "hidden"]) => Width::None,
        points if points > 2.2 || has(&["thick", "double", "double-thin"]) => Width::Thick,
        points if points > 1.2 || has(&["medium"]) => Width::Medium,
        points if points < 0.4 => Width::Hair,
        _ if has(&["solid"]) => Width::Thin,
        _ => Width::Dotted,
    };
    let colour = border
        .split_whitespace()
        .find_map(|word| u32::from_str_radix(word.strip_prefix('#')?, 16).ok());
    let [_, colour @ ..] = colour.unwrap_or(0).to_be_bytes();
    Weight::new(width, colour)
}
