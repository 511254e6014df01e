//! A quiz result that a child can copy by hand: sixteen signs of Crockford's base 32, the last four a check.

use crate::course::Misconceptions;

const SIGNS: &str = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const VERSION: u64 = 1;
/// A CRC of 20 bits catches every slip within four neighbouring signs.
const POLYNOMIAL: u32 = 0x18_0063;

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct ResultCode {
    /// Ten bits that tell one quiz from another.
    pub quiz: u16,
    pub correct: u8,
    pub total: u8,
    pub to_review: Misconceptions,
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Misread {
    Mistyped,
    NewerVersion,
}

fn check(payload: u64) -> u32 {
    (0..60).rev().fold(0xf_ffff, |crc, bit| {
        let shifted = (crc << 1) ^ ((payload >> bit & 1) as u32) << 20;
        if shifted >> 20 == 1 { shifted ^ POLYNOMIAL } else { shifted }
    })
}

/// Either case, and the letters that look like figures.
fn value(sign: char) -> Option<u128> {
    let sign = match sign.to_ascii_uppercase() {
        'O' => '0',
        'I' | 'L' => '1',
        other => other,
    };
    SIGNS.find(sign).map(|value| value as u128)
}

impl ResultCode {
    /// Reads the code that `text` starts with, and returns the rest.
    pub fn read(text: &str) -> (Result<Self, Misread>, &str) {
        let (mut bits, mut signs) = (0, text.chars());
        for _ in 0..16 {
            let sign = signs.by_ref().take(4).find(|sign| !" -‐‑–—".contains(*sign));
            let Some(value) = sign.and_then(value) else { return (Err(Misread::Mistyped), text) };
            bits = bits << 5 | value;
        }
        let (payload, rest) = ((bits >> 20) as u64, signs.as_str());
        let code = Self {
            quiz: (payload >> 46 & 0x3ff) as u16,
            correct: (payload >> 38) as u8,
            total: (payload >> 30) as u8,
            to_review: Misconceptions(payload as u32 & 0x3fff_ffff),
        };
        let is_sound = check(payload) == bits as u32 & 0xf_ffff && !rest.starts_with(char::is_alphanumeric);
        match payload >> 56 {
            VERSION if is_sound && code.correct <= code.total => (Ok(code), rest),
            2.. if is_sound => (Err(Misread::NewerVersion), rest),
            _ => (Err(Misread::Mistyped), text),
        }
    }

    /// What a code has room for, of a quiz's or a set's identity.
    pub fn quiz_of(identity: u32) -> u16 {
        (identity & 0x3ff) as u16
    }

    pub fn write(&self) -> String {
        let payload = VERSION << 56
            | u64::from(self.quiz & 0x3ff) << 46
            | u64::from(self.correct) << 38
            | u64::from(self.total) << 30
            | u64::from(self.to_review.0 & 0x3fff_ffff);
        let bits = u128::from(payload) << 20 | u128::from(check(payload));
        let mut code = String::new();
        for index in 0..16 {
            code.extend((index > 0 && index % 4 == 0).then_some('-'));
            code.extend(SIGNS.chars().nth((bits >> (75 - 5 * index) & 31) as usize));
        }
        code
    }
}
