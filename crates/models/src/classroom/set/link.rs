//! A set inside a link: its file, compressed with zlib, in URL-safe base 64.

use super::Set;
use super::file::MAX_BYTES;
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use castling_rules::explain::{Error, message};
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;

pub fn pack(set: &Set) -> String {
    URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(set.write().as_bytes(), 9))
}

/// zlib's checksum catches a link that was cut or changed.
pub fn unpack(packed: &str) -> Result<String, Error> {
    // Mail programs fold long lines.
    let packed: String = packed.split_whitespace().collect();
    let bytes = URL_SAFE_NO_PAD.decode(packed).ok();
    let json =
        bytes.and_then(|bytes| String::from_utf8(decompress_to_vec_zlib_with_limit(&bytes, MAX_BYTES).ok()?).ok());
    json.ok_or_else(|| Error::new("bad-link", message!("link-damaged")))
}
