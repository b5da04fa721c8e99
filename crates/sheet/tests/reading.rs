use std::io::{Cursor, Write};

use loshu_sheet::{SheetError, read_sheet};
use loshu_table::Spot;
use loshu_text::is_spreadsheet;

fn archive(files: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// A 2×3 table at B2, under a title. Each cell is a value and its style: 0 plain, 1 a thin
/// box, 2 a heavy left side, 3 a thin box with a heavy bottom.
fn xlsx(cells: [(&str, usize); 6]) -> Vec<u8> {
    let cell = |index: usize| {
        format!(
            r#"<c r="{}{}" s="{}"><v>{}</v></c>"#,
            ["B", "C", "D"][index % 3],
            2 + index / 3,
            cells[index].1,
            cells[index].0
        )
    };
    let rows = [0, 1].map(|row| {
        format!(
            r#"<row r="{}">{}</row>"#,
            row + 2,
            (3 * row..3 * row + 3).map(cell).collect::<String>()
        )
    });
    let sheet = format!(
        r#"<worksheet><sheetData><row r="1"><c r="A1" t="inlineStr"><is><t>Title</t></is></c></row>{}</sheetData></worksheet>"#,
        rows.concat()
    );
    let boxed = |bottom| {
        format!(
            r#"<border><left style="thin"/><right style="thin"/><top style="thin"/><bottom style="{bottom}"/></border>"#
        )
    };
    let formats: String =
        (0..4).map(|id| format!(r#"<xf numFmtId="0" borderId="{id}" applyBorder="1"/>"#)).collect();
    let styles = format!(
        r#"<styleSheet><borders><border></border>{}<border><left style="medium"/></border>{}</borders><cellXfs>{formats}</cellXfs></styleSheet>"#,
        boxed("thin"),
        boxed("thick")
    );
    let relation = |kind: &str, target: &str| {
        format!(
            r#"<Relationships><Relationship Id="r1" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/{kind}" Target="{target}"/></Relationships>"#
        )
    };
    archive(&[
        ("_rels/.rels", &relation("officeDocument", "xl/workbook.xml")),
        (
            "xl/workbook.xml",
            r#"<workbook xmlns:r="r"><sheets><sheet name="A" sheetId="1" r:id="r1"/></sheets></workbook>"#,
        ),
        ("xl/_rels/workbook.xml.rels", &relation("worksheet", "worksheets/sheet1.xml")),
        ("xl/worksheets/sheet1.xml", &sheet),
        ("xl/styles.xml", &styles),
    ])
}

fn read(bytes: &[u8]) -> Result<String, SheetError> {
    assert!(is_spreadsheet(bytes));
    read_sheet(bytes)
        .inspect(|sheet| assert!(sheet.walls_were_read))
        .map(|sheet| sheet.problem.to_string())
}

#[test]
fn a_wall_is_read_from_either_cell_and_a_thin_grid_is_no_maze() {
    let with_styles = |styles: [usize; 6]| {
        read(&xlsx(std::array::from_fn(|i| (["1", "2", "3", "4", "-5", "6"][i], styles[i]))))
            .unwrap()
    };
    assert_eq!(with_styles([0, 2, 0, 0, 0, 0]), "1,2,3/4,-5,6~r0");
    assert_eq!(with_styles([1; 6]), "1,2,3/4,-5,6");
    assert_eq!(with_styles([1, 1, 3, 1, 1, 1]), "1,2,3/4,-5,6~b2");
}

#[test]
fn a_cell_that_is_no_whole_number_is_named() {
    let cells = ["1", "2", "3", "4", "5.5", "6"].map(|value| (value, 0));
    assert_eq!(read(&xlsx(cells)), Err(SheetError::NotANumber(Spot::new(2, 2))));
    assert!(matches!(read(&archive(&[("a", "b")])), Err(SheetError::Unreadable(_))));
}

#[test]
fn ods_borders_follow_repeats_and_column_defaults() {
    let cell = |more: &str| {
        format!(r#"<table:table-cell office:value-type="float" office:value="7" {more}/>"#)
    };
    let content = format!(
        r#"<office:document-content xmlns:office="o" xmlns:table="t" xmlns:style="s" xmlns:fo="f"><office:automatic-styles>
        <style:style style:name="wall"><style:table-cell-properties fo:border-top="0.088cm solid" fo:border-left="none"/></style:style>
        </office:automatic-styles><office:body><office:spreadsheet><table:table table:name="A">
        <table:table-column table:number-columns-repeated="2"/><table:table-column table:default-cell-style-name="wall"/>
        <table:table-row>{}</table:table-row><table:table-row>{}{}</table:table-row>
        <table:table-row table:number-rows-repeated="1048000"><table:table-cell table:number-columns-repeated="1024"/></table:table-row>
        </table:table></office:spreadsheet></office:body></office:document-content>"#,
        cell(r#"table:number-columns-repeated="3""#),
        cell(r#"table:style-name="wall""#),
        cell(r#"table:number-columns-repeated="2""#),
    );
    let files = [
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", "<m/>"),
        ("content.xml", &content),
    ];
    assert_eq!(read(&archive(&files)).unwrap(), "7,7,7/7,7,7~b0~b2");
}

#[test]
fn a_small_file_that_describes_a_huge_sheet_is_refused() {
    let ods = |rows: &str| {
        let content = format!(
            r#"<d xmlns:table="t" xmlns:office="o"><table:table table:name="A">{rows}</table:table></d>"#
        );
        archive(&[
            ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
            ("content.xml", &content),
        ])
    };
    let cell = r#"<table:table-cell table:number-columns-repeated="9000" office:value-type="float" office:value="1"/>"#;
    let repeated =
        format!(r#"<table:table-row table:number-rows-repeated="9000">{cell}</table:table-row>"#);
    assert_eq!(read_sheet(&ods(&repeated)), Err(SheetError::TooManyCells));
    assert!(read_sheet(&ods(&"<a>".repeat(50_000))).unwrap_err().to_string().contains("nested"));
    assert_eq!(read_sheet(&archive(&[("a", &" ".repeat(9 << 20))])), Err(SheetError::Unpacked));
    let far = r#"1</v></c><c r="ZZ90000"><v>1"#;
    assert_eq!(read_sheet(&xlsx([(far, 0); 6])), Err(SheetError::TooManyCells));
}
