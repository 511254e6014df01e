//! HTML and XML for other people's pages, in which a teacher's words must stay text.

/// Line breaks go too, since an editor may turn one into a paragraph.
pub fn escape(text: &str) -> String {
    html_escape::encode_double_quoted_attribute(text).replace('\n', "&#10;")
}

/// `inner` is markup.
pub fn element(name: &str, attributes: &[(&str, String)], inner: &str) -> String {
    let written: Vec<_> = attributes.iter().map(|(key, value)| format!(" {key}=\"{}\"", escape(value))).collect();
    format!("<{name}{}>{inner}</{name}>", written.concat())
}
