use loshu_series::{LARGEST_FILE, days_from, parse_day, read, to_csv, to_json};

/// The good rows, each as `date|puzzle|title|author`.
fn rows(file: impl AsRef<[u8]>) -> Vec<String> {
    let rows = read(file.as_ref()).unwrap().rows.into_iter();
    rows.map(|row| format!("{}|{}|{}|{}", row.day, row.puzzle, row.title, row.author)).collect()
}

fn faults(file: impl AsRef<[u8]>) -> Vec<String> {
    let faults = read(file.as_ref()).map_or_else(|fault| vec![fault], |series| series.faults);
    faults.iter().map(ToString::to_string).collect()
}

#[test]
fn every_way_of_saving_a_series_gives_the_same_rows() {
    let clean = "date,puzzle,title,author\n2027-01-13,\"1,2/3,4\",Утро в городе,Редакция\n2027-02-01,.5.7,,\n";
    let utf16: Vec<u8> =
        format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let windows_1251 = b"\xc4\xe0\xf2\xe0;\xd1\xf3\xe4\xee\xea\xf3;Title;Author\r\n13.01.2027;1,2/3,4;\
        \xd3\xf2\xf0\xee \xe2 \xe3\xee\xf0\xee\xe4\xe5;\xd0\xe5\xe4\xe0\xea\xf6\xe8\xff\r\n01.02.2027;.5.7;;\r\n";
    let texts = [
        clean,
        "\u{feff}sep=;\r\nAUTHOR; Title ;Notes;Puzzle;Date\r\n;;;.5.7;1/2/27\r\n;;;;\r\n\
            Редакция;Утро в городе;x;1,2/3,4;13/1/27",
        "Our puzzles\r\rDay\tDate\tPuzzle\tTitle\tAuthor\r\
            Wed\t1/13/2027\t1,2/3,4\t\"Утро\nв городе\"\tРедакция\rMon\t2/1/2027\t'.5.7",
        "2027-01-13;1,2/3,4;Утро в городе;Редакция\n2027-02-01;.5.7\n2027-02-01;.5.7",
        r#"[{"Date":"2027-02-01","puzzle":".5.7","title":null},
            {"date":"2027-01-13T00:00:00.000Z","puzzle":"1,2/3,4","title":"Утро в городе","author":"Редакция"}]"#,
        r#"{"tags":["a"],"days":[["2027-01-13","1,2/3,4","Утро в городе","Редакция"],
            {"date":20270201,"puzzle":".5.7"}]}"#,
        r#"{"2027-01-13":{"puzzle":"1,2/3,4","title":"Утро в городе","author":"Редакция"},"2027-02-01":".5.7"}"#,
        &format!("```csv\n{clean}```"),
        r#"```json
            // Winter
            [["2027-01-13","1,2/3,4","Утро в городе","Редакция"],
             // ["2027-01-14","1,2/3,4"],
             ["2027-02-01",".5.7"]]
            ```"#,
    ];
    for file in texts.map(str::as_bytes).into_iter().chain([&utf16[..], windows_1251]) {
        let shown = String::from_utf8_lossy(file);
        assert_eq!(faults(file), [""; 0], "{shown}");
        assert_eq!(
            rows(file),
            ["2027-01-13|1,2/3,4|Утро в городе|Редакция", "2027-02-01|.5.7||"],
            "{shown}"
        );
    }
}

#[test]
fn local_dates_are_read_where_they_can_mean_one_day() {
    let forms = "2027-1-5|2027/01/05|2027. 01. 05.|20270105|05.01.2027|5.1.27|05.01.2027 0:00|5-Jan-27|\
        Tuesday, January 5th, 2027|5 января 2027 г.|mardi 5 janvier 2027|5 de enero de 2027|2027年1月5日|\
        2027-01-05T09:30:00+01:00";
    for text in forms.split('|') {
        assert_eq!(
            parse_day(text).map(|day| day.to_string()).as_deref(),
            Some("2027-01-05"),
            "{text}"
        );
    }
    for text in
        ["1/5/2027", "2027-02-29", "5 January", "46392", "2027-01-04T23:00:00Z", "13/13/2027", ""]
    {
        assert_eq!(parse_day(text), None, "{text}");
    }
}

#[test]
fn an_ambiguous_date_is_never_guessed() {
    let message = "line 3: “1/2/2027” may be 2027-02-01 or 2027-01-02; write the one that you mean";
    assert_eq!(faults("date,puzzle\n1/1/2027,a\n1/2/2027,b"), [message]);
    assert_eq!(faults("date,puzzle\n13/1/2027,a\n1/2/2027,b\n1/14/2027,c"), [message]);
}

#[test]
fn a_bad_row_is_named_by_its_line_and_spoils_no_other() {
    let file = "date,puzzle,title\n\n\n2027-01-01,a\nsoon,b\n2027-01-03,\n2027-01-04,5.07031E+79\n\
        2027-01-05,c,One, two\n2027-01-06,d\n2027-01-06,e\n,f\n2027-01-08,g,\"Open\n2027-01-09,h\n";
    assert_eq!(rows(file), ["2027-01-01|a||"]);
    let expected = [
        "line 5: “soon” is not a date",
        "line 6: the row has no puzzle",
        "line 7: a spreadsheet has turned the puzzle into the number 5.07031E+79",
        "line 8: the row has more cells",
        "line 10: 2027-01-06 already has another puzzle (line 9)",
        "line 11: the row has no date",
        "line 12: a quotation mark",
    ];
    let faults = faults(file);
    assert_eq!(faults.len(), expected.len(), "{faults:?}");
    for (fault, start) in faults.iter().zip(expected) {
        assert!(fault.starts_with(start), "{fault}");
    }
}

#[test]
fn what_is_no_series_is_refused_with_the_cause() {
    let huge = " ".repeat(LARGEST_FILE + 1);
    for (file, cause) in [
        ("", "no rows"),
        ("date,puzzle\n", "no rows"),
        ("[]", "no rows"),
        ("when,what\n2027-01-01,a", "no header"),
        ("<!doctype html>", "web page"),
        ("PK\x03\x04", "save it as CSV"),
        ("[\n{\"date\":}]", "line 2, column 9"),
        ("// Winter\n[\n{\"date\":}]", "line 3, column 9"),
        (r#"[{"date":"2027-01-01","puzzle":[[1]]}]"#, "entry 1: a value is a list"),
        (&huge, "larger than 4 MB"),
    ] {
        assert!(faults(file)[0].contains(cause), "{cause}: {:?}", faults(file));
    }
}

#[test]
fn what_is_written_reads_back_and_holds_no_formula() {
    let file = "date;puzzle;title;author\n2027-01-01;1,2/3,4;\"=1+1 \"\"x\"\"\";@desk";
    let series = read(file.as_bytes()).unwrap();
    assert!(to_csv(&series.rows).ends_with("\" =1+1 \"\"x\"\"\", @desk,\n"));
    assert_eq!(rows(to_csv(&series.rows)), rows(file));
    assert_eq!(rows(to_json(&series.rows)), rows(file));
}

#[test]
fn days_run_over_a_leap_day() {
    let third = days_from(parse_day("2028-02-28").unwrap()).nth(2);
    assert_eq!(third, parse_day("2028-03-01"));
}
