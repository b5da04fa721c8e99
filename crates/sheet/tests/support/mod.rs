use std::io::{Cursor, Write};

pub fn archive(files: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// A workbook of sheets written as `a,b/c,d`. A cell is a number, a word, or `=` for a formula
/// with no value, and may end in a border: `+` thin box, `H` hair box, `M` medium box, `_` thin
/// below, and on the left `<` thick, `(` thin, `R` red or `W` white. A sheet that begins with `!`
/// is hidden.
pub fn xlsx(sheets: &[&str]) -> Vec<u8> {
    const MARKS: [(char, &str, &str, &str); 8] = [
        ('+', "left right top bottom", "thin", "000000"),
        ('H', "left right top bottom", "hair", "000000"),
        ('M', "left right top bottom", "medium", "000000"),
        ('_', "bottom", "thin", "000000"),
        ('<', "left", "thick", "000000"),
        ('(', "left", "thin", "000000"),
        ('R', "left", "thin", "FF0000"),
        ('W', "left", "thin", "FFFFFF"),
    ];
    let cell = |row: usize, column: usize, text: &str| {
        let mark = MARKS.iter().position(|mark| text.ends_with(mark.0));
        let text = &text[..text.len() - usize::from(mark.is_some())];
        let place = format!(
            r#"r="{}{}" s="{}""#,
            char::from(b'A' + column as u8),
            row + 1,
            mark.map_or(0, |index| index + 1)
        );
        match text {
            "" => String::new(),
            "=" => format!("<c {place}><f>1+1</f></c>"),
            "#REF!" => format!(r#"<c {place} t="e"><v>{text}</v></c>"#),
            _ if text.parse::<f64>().is_ok() => format!("<c {place}><v>{text}</v></c>"),
            _ => format!(r#"<c {place} t="inlineStr"><is><t>{text}</t></is></c>"#),
        }
    };
    let row = |(row, text): (usize, &str)| {
        let cells: String =
            text.split(',').enumerate().map(|(column, text)| cell(row, column, text)).collect();
        format!(r#"<row r="{}">{cells}</row>"#, row + 1)
    };
    let border = |(_, sides, style, colour): (char, &str, &str, &str)| {
        let side = |side| format!(r#"<{side} style="{style}"><color rgb="FF{colour}"/></{side}>"#);
        format!("<border>{}</border>", sides.split(' ').map(side).collect::<String>())
    };
    let formats: String = (0..=MARKS.len())
        .map(|id| format!(r#"<xf numFmtId="0" borderId="{id}" applyBorder="1"/>"#))
        .collect();
    let relation = |id: usize, kind: &str, target: &str| {
        format!(
            r#"<Relationship Id="r{id}" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/{kind}" Target="{target}"/>"#
        )
    };
    let (mut files, mut listed, mut relations) = (Vec::new(), String::new(), String::new());
    for (id, sheet) in (1..).zip(sheets) {
        let rows: String = sheet.trim_start_matches('!').split('/').enumerate().map(row).collect();
        let state = if sheet.starts_with('!') { "hidden" } else { "visible" };
        files.push((
            format!("xl/worksheets/{id}.xml"),
            format!("<worksheet><sheetData>{rows}</sheetData></worksheet>"),
        ));
        listed += &format!(r#"<sheet name="S{id}" sheetId="{id}" state="{state}" r:id="r{id}"/>"#);
        relations += &relation(id, "worksheet", &format!("worksheets/{id}.xml"));
    }
    files.extend([
        ("_rels/.rels", format!("<Relationships>{}</Relationships>", relation(1, "officeDocument", "xl/workbook.xml"))),
        ("xl/workbook.xml", format!(r#"<workbook xmlns:r="r"><sheets>{listed}</sheets></workbook>"#)),
        ("xl/_rels/workbook.xml.rels", format!("<Relationships>{relations}</Relationships>")),
        ("xl/styles.xml", format!("<styleSheet><borders><border></border>{}</borders><cellXfs>{formats}</cellXfs></styleSheet>", MARKS.map(border).concat())),
    ].map(|(name, text)| (name.to_owned(), text)));
    archive(&files.iter().map(|(name, text)| (&**name, &**text)).collect::<Vec<_>>())
}
