//! The lessons of the course, from `content/lessons`.

use serde::Deserialize;

use super::Lesson;
use hopscope_view::explain::Words;

#[derive(Clone, Copy, Debug)]
pub struct CourseLesson {
    pub id: &'static str,
    /// The chapter's id. Its heading is the Fluent message `course-CHAPTER`.
    pub chapter: &'static str,
    pub text: &'static str,
}

/// The texts of a [`Lesson`] that say what it is about.
#[derive(Deserialize)]
pub(crate) struct Summary {
    pub(crate) title: String,
    pub(crate) text: String,
    pub(crate) saw: String,
}

macro_rules! course {
    ($($chapter:literal: [$($id:literal),*],)*) => {
        &[$($(CourseLesson {
            id: $id,
            chapter: $chapter,
            text: include_str!(concat!("../../../../content/lessons/", $id, "/lesson.toml")),
        },)*)*]
    };
}

/// All lessons, in the order in which they are taken.
pub const COURSE: &[CourseLesson] = course! {
    "first-steps": ["why-a-broker", "five-steps", "fifo", "default-exchange", "channels", "declaring-twice"],
    "routing": [
        "direct", "fanout", "topic", "topic-myths", "headers", "exchange-to-exchange",
        "alternate-exchange", "mandatory"
    ],
    "work": [
        "push-pull", "round-robin", "acks", "nack-reject", "prefetch", "ack-timeout", "priorities",
        "consistent-hash"
    ],
    "patterns": ["pub-sub", "chat", "monitor", "streams", "rpc", "direct-reply-to"],
    "safety": [
        "durability", "memory-disk", "confirms", "quorum-queues", "temporary-queues", "ttl",
        "length-limits", "policies", "dead-letters", "retry", "poison-messages", "delayed-retry",
        "duplicates", "vhosts", "upgrading"
    ],
    "incidents": [
        "vanishing-orders", "idle-workers", "missing-emails", "friday-restart", "blocked-queue",
        "masking-outage"
    ],
    "client-incidents": [
        "idle-threads", "late-resets", "double-labels", "endless-report", "stalled-backlog",
        "charged-twice", "late-retry", "never-parked", "slow-for-some"
    ],
    "write-it-yourself": [
        "code-hello", "code-work-queue", "code-pub-sub", "code-routing", "code-topics", "code-rpc",
        "code-confirms", "code-stuck-mailer", "code-lost-invoice", "code-endless-retry"
    ],
};

pub fn find(id: &str) -> Option<&'static CourseLesson> {
    COURSE.iter().find(|lesson| lesson.id == id)
}

impl PartialEq for CourseLesson {
    fn eq(&self, other: &CourseLesson) -> bool {
        self.id == other.id
    }
}

impl CourseLesson {
    /// The id of the Fluent message with the lesson's translation.
    pub fn message(&self) -> String {
        format!("lesson-{}", self.id)
    }

    pub fn lesson(&self, words: &Words) -> Lesson {
        let mut lesson = Lesson::read(self.text).expect("a test reads every lesson");
        lesson.translate(words, &self.message());
        lesson.id = Some(self.id.to_owned());
        lesson
    }

    /// The translated title. Unlike [`CourseLesson::lesson`], it simulates nothing, so it is fast.
    pub fn title(&self, words: &Words) -> String {
        words.find(&self.message(), None).unwrap_or_else(|| self.english_summary().title)
    }

    pub(crate) fn summary(&self, words: &Words) -> Summary {
        let (id, english) = (self.message(), self.english_summary());
        Summary {
            title: words.find(&id, None).unwrap_or(english.title),
            text: words.find(&id, Some("text")).unwrap_or(english.text),
            saw: words.find(&id, Some("saw")).unwrap_or(english.saw),
        }
    }

    fn english_summary(&self) -> Summary {
        toml::from_str(self.text).expect("a test reads every lesson")
    }

    /// True if the lesson gives no steps. Nothing outside it may hint at its cause.
    pub fn is_incident(&self) -> bool {
        self.chapter.ends_with("incidents")
    }

    pub fn next(&self) -> Option<&'static CourseLesson> {
        COURSE.iter().skip_while(|lesson| *lesson != self).nth(1)
    }

    /// The lesson's number in its chapter, from 1, and the number of lessons in that chapter.
    pub fn place(&self) -> (usize, usize) {
        let chapter = || COURSE.iter().filter(|lesson| lesson.chapter == self.chapter);
        (chapter().take_while(|lesson| *lesson != self).count() + 1, chapter().count())
    }
}
