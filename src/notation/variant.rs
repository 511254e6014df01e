//! Rule sets by their ids, and by the names that `Variant` tags and links use.

use super::Fault;
use super::fault::excerpt;
use crate::chess::{Rules, rule_sets};

const SHUFFLED_NAMES: [&str; 8] =
    ["960", "frc", "fischerandom", "fischerrandom", "fischer", "freestyle", "wildfr", "dfrc"];
const UNSPECIFIC_NAMES: [&str; 6] = ["", "normal", "classical", "orthodox", "fromposition", "setup"];

/// Lower-case letters and digits only, without the word "chess".
fn squeeze(name: &str) -> String {
    let letters: String = name.chars().filter(char::is_ascii_alphanumeric).map(|c| c.to_ascii_lowercase()).collect();
    letters.replace("chess", "")
}

pub fn by_id(id: &str) -> Result<Rules, Fault> {
    rule_sets::by_id(&id.trim().to_ascii_lowercase()).ok_or_else(|| Fault::UnknownRules(excerpt(id)))
}

/// `None` for a name that leaves the rule set to the position.
pub fn by_name(name: &str) -> Result<Option<Rules>, Fault> {
    let squeezed = squeeze(name);
    if UNSPECIFIC_NAMES.contains(&squeezed.as_str()) && name.is_ascii() {
        return Ok(None);
    }
    if SHUFFLED_NAMES.contains(&squeezed.as_str()) {
        return Ok(Some(&rule_sets::CHESS960));
    }
    let known = rule_sets::ALL.iter().copied().find(|rules| squeeze(rules.id) == squeezed);
    known.map(Some).ok_or_else(|| Fault::UnknownVariant(excerpt(name)))
}
