//! A set inside a link: its file, compressed with zlib, in URL-safe base 64.

use super::file::MAX_BYTES;
use super::{Set, ready};
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use castling_rules::explain::{Error, Words, message};
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;

pub fn pack(set: &Set, words: &Words) -> String {
    URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(ready::shorten(set, words).as_bytes(), 9))
}

/// zlib's checksum catches a link that was cut or changed.
pub fn unpack(packed: &str, words: &Words) -> Result<String, Error> {
    // Mail programs fold long lines.
    let packed: String = packed.split_whitespace().collect();
    let bytes = URL_SAFE_NO_PAD.decode(packed).ok();
    let json =
        bytes.and_then(|bytes| String::from_utf8(decompress_to_vec_zlib_with_limit(&bytes, MAX_BYTES).ok()?).ok());
    json.map(|json| ready::spell_out(json, words)).ok_or_else(|| Error::new("bad-link", message!("link-damaged")))
}

/// The packed set of a link or a frame, in whatever text.
pub fn find(text: &str) -> Option<&str> {
    let (_, from_set) = text.split_once("element=set")?.1.split_once("set=")?;
    from_set.split(['&', '"']).next()
}
