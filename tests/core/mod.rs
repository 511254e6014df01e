//! Tests of all that runs natively. The data files are in tests/cases.

mod board;
mod cases;
mod classroom;
mod comparison;
mod english;
mod explanations;
mod inputs;
mod layers;
mod lesson_answers;
mod lessons;
mod locales;
mod mangled;
mod oracle;
mod pupil;
mod quiz;
mod readers;
mod released;
mod retro;
mod rule_sets;
mod seeds;
mod storm;
mod study;
mod support;
mod touch_move;
