//! Why a scenario, a definitions file or a manifest cannot be opened.

use hopscope_broker::amqp::Name;
use hopscope_broker::error_enum;
use hopscope_engine::scenario::{FileError, ScenarioError};

error_enum! {
    /// A base is the definitions file that a scenario builds on.
    pub enum OpenError {
        /// The file has sections of a definitions file, but also this key of a scenario.
        ReadAsScenario { cause: Box<ScenarioError>, key: String } = "error-read-as-scenario",
        /// The file holds conformance cases, which [`CaseFile`](crate::CaseFile) reads.
        Cases = "error-cases-for-scenario",
        /// The file holds a run, which [`recording::read`](crate::recording::read) reads.
        Recording = "error-recording-for-scenario",
        Archive = "error-archive",
        MarkdownFence = "error-markdown-fence",
        InBase { path: Name, error: Box<FileError<OpenError>> } = "error-in-base",
        BaseNotDefinitions { path: Name } = "error-base-not-definitions",
        BaseIsScenario { path: Name, key: String } = "error-base-is-scenario",
        /// The detail is in the operating system's words.
        CannotRead { path: String, detail: String } = "error-cannot-read",
        CannotDecode { path: String, error: Box<FileError<OpenError>> } = "error-cannot-decode",

        /// `kind` is a scenario's section, and `other` the place that says otherwise.
        Conflict { kind: &'static str, name: String, other: Name } = "error-files-conflict",
        SeveralScenarios { other: Name } = "error-several-scenarios",

        /// The page has not fetched [`Manifests`](crate::Manifests), or could not.
        NoManifests = "error-no-manifests",
        NoTopology = "error-no-topology",
        /// The detail is in the parser's own words.
        Syntax { language: &'static str, detail: String } = "error-manifest-syntax",
        TooComplex = "error-manifest-too-complex",
        NoSeparator { key: String } = "error-manifest-no-separator",
        UnknownKind = "error-manifest-unknown-kind",
        MissingKey { key: String } = "error-manifest-missing-key",
        WrongType { key: String, wanted: &'static str } = "error-manifest-wrong-type",
        PartitionKeys = "error-manifest-partition-keys",

        // Each of these names the command that gives a file which can be read.
        Kustomization = "error-is-kustomization",
        HelmTemplate = "error-is-helm-template",
        TerraformSource = "error-is-terraform-source",
        AsyncApi = "error-is-asyncapi",
        Listing = "error-is-listing",
        KubectlListing = "error-is-kubectl-listing",
    }
    wraps { Scenario(ScenarioError), }
}
