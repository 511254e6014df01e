//! One program, so that the tests link once. The data files are in tests/cases.

mod advice;
mod agreement;
mod annotated;
mod board;
mod classroom;
mod comparison;
mod editable;
mod forms;
mod lesson_answers;
mod lessons;
mod locales;
mod mangled;
mod mistakes;
mod opponent;
mod pasted;
mod pending;
mod problems;
mod pupil;
mod quiz;
mod released;
mod rule_sets;
mod seeds;
mod storm;
mod study;
mod support;
mod touch_move;
