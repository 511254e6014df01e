use castling_models::classroom::sharing::{Snippets, file_name};
use castling_models::classroom::{Item, Set};

fn snippets(set: &Set) -> Snippets {
    Snippets::of(set, &castling_testing::english::words(), "", "lab.js")
}

#[test]
fn a_teachers_words_stay_text() {
    let title = "\"><b>&\n.".to_string();
    let Snippets { script, frame, .. } = snippets(&Set { title, items: vec![Item::Lesson("myths")], ..Set::default() });
    let lines = [
        "<script defer src=\"lab.js\"></script>",
        "<h2>&quot;&gt;&lt;b&gt;&amp;&#10;.</h2>",
        "<castling-lesson topic=\"myths\"></castling-lesson>",
    ];
    assert_eq!(script.unwrap().lines().collect::<Vec<_>>(), lines);
    assert!(frame.contains(" title=\"&quot;&gt;&lt;b&gt;&amp;&#10;.\" "), "{frame}");
    assert_eq!([file_name("../Año 4: B?", ".html"), file_name(" ? ", ".zip")], ["año-4-b.html", "castling.zip"]);
}
