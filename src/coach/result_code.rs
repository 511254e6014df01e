//! A quiz result that a child can copy by hand: sixteen signs of Crockford's base 32, the last four a check.

use super::course::Misconceptions;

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

fn check(payload: u64) -> u32 {
    (0..60).rev().fold(0xf_ffff, |crc, bit| {
        let shifted = (crc << 1) ^ ((payload >> bit & 1) as u32) << 20;
        if shifted >> 20 == 1 { shifted ^ POLYNOMIAL } else { shifted }
    })
}

impl ResultCode {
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
