use crate::{complaint, printed, thieves};

const DEAL_2: &str = include_str!("../../../../testdata/deal-2.txt");

#[test]
fn a_deal_a_file_and_standard_input_agree() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let typed = format!("\u{feff}My game\r\n{}", DEAL_2.to_lowercase());
    std::fs::write(&file, typed.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>())
        .unwrap();
    assert_eq!(printed(&mut thieves(&["show", "--deal", "2", "--game", "forty-thieves"])), DEAL_2);
    assert_eq!(printed(thieves(&["show"]).arg(file.path())), DEAL_2);
    assert_eq!(printed(thieves(&["show", "-"]).write_stdin(DEAL_2)), DEAL_2);
}

#[test]
fn a_file_is_utf_8_unless_a_byte_order_mark_says_otherwise() {
    let typed = DEAL_2.replace('C', "♣");
    let marked = format!("\u{feff}{typed}");
    let utf_16 = |text: &str, to_bytes: fn(u16) -> [u8; 2]| -> Vec<u8> {
        text.encode_utf16().flat_map(to_bytes).collect()
    };
    for bytes in [
        typed.clone().into_bytes(),
        marked.clone().into_bytes(),
        utf_16(&marked, u16::to_be_bytes),
        // What `echo >> file` leaves at the end of a UTF-16 file.
        [utf_16(&marked, u16::to_le_bytes), b"\n".to_vec()].concat(),
        b"Caf\xe9\ndeal:\xa02\n".to_vec(),
    ] {
        assert_eq!(printed(thieves(&["show", "-"]).write_stdin(bytes)), DEAL_2);
    }
    for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let said = complaint(thieves(&["show", "-"]).write_stdin(utf_16(DEAL_2, to_bytes)), 2);
        assert!(said.contains("UTF-16 with no byte-order mark"), "{said}");
    }
    let indian = printed(&mut thieves(&["show", "--deal", "2", "--game", "indian"]));
    let in_guillemets = |byte| match byte {
        b'<' => 0xab,
        b'>' => 0xbb,
        _ => byte,
    };
    let bytes: Vec<u8> = indian.bytes().map(in_guillemets).collect();
    let said = complaint(thieves(&["show", "-"]).write_stdin(bytes), 2);
    assert!(said.contains("pile 1, line 3: a character that is not UTF-8"), "{said}");
}

#[test]
fn moves_play_on_from_the_files_own() {
    let shown =
        printed(thieves(&["show", "-", "--moves", "2-f s"]).write_stdin("deal: 2\nmoves: 2-1"));
    assert!(shown.contains("foundations: AD\n1: 7D QC TH TS 9S\n2: 3S JC\n"));
    assert!(shown.contains("waste: KS\nstock: KH"));
}

#[test]
fn bad_input_exits_2_and_names_the_cause() {
    let huge = " ".repeat((1 << 20) + 1);
    let wrong_pack = DEAL_2.replacen("8H", "9H", 1);
    for (args, input, cause) in [
        (
            &["show", "-"][..],
            &wrong_pack[..],
            "line 14: three nines of hearts; one eight of hearts is",
        ),
        (&["show", "-"], &huge, "over 1 MiB"),
        (&["show", "-"], "", "there is no position here"),
        (
            &["show", "-", "--moves", "s 1-2"],
            "deal: 2\nmoves: s",
            "--moves: move 2 (1-2): the ten of",
        ),
        (&["show", "--deal", "2", "--moves", "s up"], "", "move 2: \"up\" is not a move"),
        (&["show", "--deal", "-3"], "", "is not a deal number"),
        (&["show", "--deal", "2", "--game", "chess"], "", "the games are: forty-thieves"),
        (&["show", "no-such-file.txt"], "", "no-such-file.txt: "),
        (&["show", "17"], "", "use --deal 17"),
    ] {
        let said = complaint(thieves(args).write_stdin(input), 2);
        assert!(said.contains(cause), "{said}");
    }
}

#[test]
fn solvitaire_json_is_written_and_read_back() {
    let opening = printed(&mut thieves(&["show", "--deal", "2", "--format", "solvitaire"]));
    assert!(opening.starts_with(r#"{"tableau piles":[["7D","QC","10H","10S"],"#));
    assert!(opening.ends_with("\"KH\",\"KS\"],\"waste\":[]}\n"));
    for midgame in include_str!("../../../../testdata/midgames.txt").split("\n\n").take(3) {
        let json = printed(thieves(&["show", "-", "--format", "solvitaire"]).write_stdin(midgame));
        let shown = |input: &str| printed(thieves(&["show", "-"]).write_stdin(input));
        assert_eq!(shown(&json), shown(midgame));
    }
    for (from, to, cause) in [
        ("\"QC\"", "\"QX\"", "pile 1: \"QX\" is not a card"),
        ("\"QC\"", "\"KC\"", "input: three kings of clubs; one queen of clubs is missing"),
        ("[[", "[[],[", "has 11 piles"),
        ("waste", "cells", "unknown field `cells`"),
        ("\"waste\":[]", "\"foundations\":[\"2C\"]", "two of clubs has nothing to lie on"),
    ] {
        let said = complaint(thieves(&["show", "-"]).write_stdin(opening.replacen(from, to, 1)), 2);
        assert!(said.contains(cause), "{said}");
    }
}

#[test]
fn solvitaire_json_warns_of_foundations_where_a_suit_has_two() {
    let written = |args: &[&str]| {
        let output = thieves(&[&["show", "--format", "solvitaire", "--deal", "2"], args].concat())
            .output()
            .unwrap();
        [output.stdout, output.stderr]
            .map(|bytes| String::from_utf8(bytes).unwrap().contains("foundation"))
    };
    assert_eq!(
        [written(&["--game", "lucas"]), written(&["--moves", "2-1 2-f"])],
        [[false; 2], [true; 2]]
    );
    let castle = "Beleaguered Castle\nfoundations: KC KS KH QD\n1: KD";
    let mut show = thieves(&["show", "-", "--format", "solvitaire"]);
    assert!(printed(show.write_stdin(castle)).contains("foundations"));
    show.assert().stderr("");
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_on_standard_error_does_not_change_the_exit_code() {
    let full = std::fs::File::create("/dev/full").unwrap();
    let mut show = std::process::Command::new(crate::BINARY);
    show.args(["show", "--deal", "2", "--moves", "w-f"]).stderr(full);
    assert_eq!(show.status().unwrap().code(), Some(2));
}

#[test]
fn with_no_stock_its_cards_are_unknown_and_get_a_hint_but_no_verdict() {
    let piles = DEAL_2.split("stock:").next().unwrap();
    let run = |command, source: &str, moves| {
        printed(thieves(&[command, "-", "--moves", moves]).write_stdin(source))
    };
    assert!(
        run("show", piles, "s=KS").contains(&format!("waste: KS\nstock:{}\n", " ??".repeat(63)))
    );
    assert_eq!(run("hint", piles, "s=KS"), run("hint", DEAL_2, "s"));
    assert!(run("solve", piles, "s=KS").contains("unknown"));
    assert!(
        complaint(thieves(&["show", "-", "--moves", "s"]).write_stdin(piles), 2)
            .contains("move 1 (s)")
    );
}
