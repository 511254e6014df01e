//! Fuzzes the reader that `READER` names. Run it with `make fuzz`.

#![no_main]

use castling_testing::readers::{READERS, Reader};
use std::sync::LazyLock;

static READER: LazyLock<&Reader> = LazyLock::new(|| {
    let name = std::env::var("READER").expect("READER is not set");
    READERS.iter().find(|reader| reader.name == name).expect("no such reader")
});

libfuzzer_sys::fuzz_target!(
    init: {
        for (index, sample) in (READER.samples)().iter().enumerate() {
            std::fs::write(format!("target/corpus/{}/sample-{index}", READER.name), sample).expect("no corpus folder");
        }
    },
    |bytes: &[u8]| {
        (READER.check)(&String::from_utf8_lossy(bytes));
    }
);
