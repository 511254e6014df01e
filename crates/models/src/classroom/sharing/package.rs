//! The offline file and the SCORM package. Both hold the player, the set, the licence and the notices.

use super::markup::escape;
use crate::classroom::Set;
use crate::classroom::set::ready;
use castling_rules::explain::Words;

/// What the site supplies to an export.
pub struct ExportAssets {
    /// With its words before it.
    pub player: String,
    pub language: String,
    pub notices: String,
    pub licence: String,
    pub credits: String,
    /// The pupils'.
    pub words: Words,
    pub teachers_words: Words,
}

impl ExportAssets {
    pub const PLAYER: &str = "castling-lab.player.js";
    pub const LICENCE: &str = "LICENSE.txt";
    pub const CREDITS: &str = "CREDITS.txt";
    pub const NOTICES: &str = "NOTICES.txt";

    pub fn words_file(language: &str) -> String {
        format!("castling-lab.player.{language}.js")
    }

    /// The set's file inside an offline page or a package's.
    pub fn set_in(page: &str) -> Option<&str> {
        let (_, tag) = page.split_once(r#"<script type="application/json" id="set""#)?;
        Some(tag.split_once('>')?.1.split_once("</script>")?.0)
    }

    pub fn offline_page(&self, set: &Set, may_present: bool) -> String {
        let settings = if may_present { " data-use=\"class\"" } else { "" };
        let notices = format!("{}\n{}\n{}", self.credits, self.licence, self.notices);
        self.page(set, settings, &notices, &format!("<script>{}</script>", self.player))
    }

    /// Each file's name and text. `id` tells this package from others.
    pub fn scorm_files(self, set: &Set, id: u32) -> Vec<(&'static str, String)> {
        let script = format!("<script src=\"{}\"></script>", Self::PLAYER);
        let page = self.page(set, " data-use=\"lms\"", &self.credits, &script);
        let title = self.title(set);
        let mut files = vec![
            ("index.html", page),
            (Self::PLAYER, self.player),
            (Self::LICENCE, self.licence),
            (Self::CREDITS, self.credits),
            (Self::NOTICES, self.notices),
        ];
        files.push(("imsmanifest.xml", manifest(&title, id, &files)));
        files
    }

    fn title(&self, set: &Set) -> String {
        set.translated(&self.teachers_words, &self.words).shown_title(&self.words)
    }

    /// static/sets/exported.ts reads it.
    fn page(&self, set: &Set, settings: &str, notices: &str, script: &str) -> String {
        format!(
            r#"<!doctype html>
<html lang="{language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<link rel="icon" href="data:,">
<main><noscript>{needs_script}</noscript></main>
<footer><details><summary>{summary}</summary><pre lang="en" dir="ltr">{notices}</pre></details></footer>
<script type="application/json" id="set"{settings}>{json}</script>
{script}
</html>
"#,
            language = escape(&self.language),
            title = escape(&self.title(set)),
            needs_script = escape(&self.words.label("export-needs-script")),
            summary = escape(&self.words.label("export-notices")),
            notices = escape(notices),
            json = ready::shorten(set, &self.teachers_words).replace('<', "\\u003c"),
        )
    }
}

/// It names no mastery score: an LMS would hold a half-finished attempt against one, and mark it failed.
fn manifest(title: &str, id: u32, files: &[(&str, String)]) -> String {
    // XML has no way to write most control characters.
    let title = title.replace(|sign: char| sign.is_control() || matches!(sign, '\u{fffe}' | '\u{ffff}'), " ");
    let title = escape(&title.chars().take(200).collect::<String>());
    let files = files.iter().map(|(name, _)| format!("<file href=\"{name}\"/>")).collect::<Vec<_>>().concat();
    format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="castling-lab-{id:x}" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2" xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata><schema>ADL SCORM</schema><schemaversion>1.2</schemaversion></metadata>
  <organizations default="set">
    <organization identifier="set">
      <title>{title}</title>
      <item identifier="item" identifierref="player"><title>{title}</title></item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="player" type="webcontent" adlcp:scormtype="sco" href="index.html">
      {files}
    </resource>
  </resources>
</manifest>
"#
    )
}

/// A name that any system takes.
pub fn file_name(title: &str, ending: &str) -> String {
    let words: Vec<_> = title.split(|sign: char| !sign.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let stem = if words.is_empty() { "castling".into() } else { words.join("-").to_lowercase() };
    stem.chars().take(60).chain(ending.chars()).collect()
}
