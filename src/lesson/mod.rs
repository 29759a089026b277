//! Lessons: their files, and the judging of goals and predictions.
