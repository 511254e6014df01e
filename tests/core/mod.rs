//! Tests of the native layers. The data files are in tests/cases.

mod cases;
mod explanations;
mod inputs;
mod layers;
mod lessons;
mod mangled;
mod oracle;
mod pupil;
mod quiz;
mod readers;
mod retro;
mod rule_sets;
mod seeds;
mod storm;
mod study;
mod support;
mod table;
mod teacher;
mod touch_move;
mod transcript;
