//! Opens files as one system: a scenario, definitions or manifests, whichever each text is.

use std::ops::ControlFlow;

use serde::de::IgnoredAny;

use crate::definitions::{Contents, Import, ImportStage, Part, build_on, contents_of};
use crate::opened::{Opened, Source};
use crate::recognise::first_line;
use crate::{CaseFile, ErrorInFile, Manifests, OpenError, TextFile, recording};
use hopscope_broker::amqp::Name;
use hopscope_engine::scenario::limitations::{ImportNote, NoteCause};
use hopscope_engine::scenario::{
    FORMAT, FileError, Problem, Scenario, ScenarioError, Segment, is_json, locate, parse_as,
};

/// Takes the name of a scenario's file and its `definitions`, and gives the text of that other file.
type Load<'a> = &'a dyn Fn(&str, &str) -> Result<String, OpenError>;

/// Reads a scenario, definitions or a manifest, whichever the text is.
pub fn open(text: &str) -> Result<Opened, FileError<OpenError>> {
    let reader = Reader::new(vec![TextFile::unnamed(text)], Some(Manifests::linked()));
    reader.finish().map_err(|it| it.error)
}

/// True if a [`Reader`] needs [`Manifests`] for this text.
pub fn needs_manifests(text: &str) -> bool {
    matches!(contents_of(text.trim_start_matches('\u{feff}')), Contents::Manifest)
}

/// Opens files one stage at a time, as a large one takes seconds.
///
/// At most one of them may be a scenario, which then builds on the others.
pub struct Reader<'a> {
    files: Vec<TextFile<'a>>,
    manifests: Option<Manifests>,
    load: Option<Load<'a>>,
    /// The index of the file that is a scenario.
    scenario: Option<(usize, Contents)>,
    next: Stage,
}

enum Stage {
    Recognise,
    Import(ImportStage),
    /// With what the other files hold.
    Parse(Option<Import>),
    CheckValues(Opened),
    CheckOnBroker(Opened),
}

impl<'a> Reader<'a> {
    /// There must be at least one file. Without `manifests`, a manifest is [`OpenError::NoManifests`].
    pub fn new(files: Vec<TextFile<'a>>, manifests: Option<Manifests>) -> Reader<'a> {
        Reader { files, manifests, load: None, scenario: None, next: Stage::Recognise }
    }

    /// For a caller that can read other files, such as the one that a scenario builds on.
    pub fn loading(self, load: Load<'a>) -> Reader<'a> {
        Reader { load: Some(load), ..self }
    }

    /// Does all the stages that are left.
    pub fn finish(mut self) -> Result<Opened, ErrorInFile> {
        loop {
            match self.step()? {
                ControlFlow::Continue(rest) => self = rest,
                ControlFlow::Break(opened) => return Ok(opened),
            }
        }
    }

    /// Does the next stage, and gives the reader back or, after the last one, the result.
    pub fn step(mut self) -> Result<ControlFlow<Opened, Reader<'a>>, ErrorInFile> {
        self.next = match std::mem::replace(&mut self.next, Stage::Recognise) {
            Stage::Recognise => self.recognise()?,
            Stage::Import(stage) => match stage.run(&self.files)? {
                ControlFlow::Continue(next) => Stage::Import(next),
                ControlFlow::Break(import) if self.scenario.is_some() => Stage::Parse(Some(import)),
                ControlFlow::Break(import) => {
                    return Ok(ControlFlow::Break(Opened::imported(import)));
                }
            },
            Stage::Parse(import) => Stage::CheckValues(self.parse(import)?),
            Stage::CheckValues(opened) => {
                opened.scenario.check_values().map_err(|it| self.locate(&opened, it))?;
                Stage::CheckOnBroker(opened)
            }
            Stage::CheckOnBroker(opened) => {
                opened.scenario.check_on_broker().map_err(|it| self.locate(&opened, it))?;
                return Ok(ControlFlow::Break(opened));
            }
        };
        Ok(ControlFlow::Continue(self))
    }

    /// Sorts the files into definitions and a scenario. Of several, one without a topology is skipped.
    fn recognise(&mut self) -> Result<Stage, ErrorInFile> {
        let (mut parts, mut notes, mut skipped) = (Vec::new(), Vec::new(), None);
        for (index, file) in self.files.iter().enumerate() {
            let is_one_of_several = self.files.len() > 1;
            let error = match self.read_topology(index, &mut parts, &mut notes) {
                Ok(None) => continue,
                Ok(Some(Contents::Manifest)) if is_one_of_several => {
                    FileError::whole(OpenError::NoTopology)
                }
                Ok(Some(_)) if is_one_of_several && first_line(file.text).is_none() => {
                    FileError::whole(OpenError::NoTopology)
                }
                Ok(Some(contents)) => match self.scenario.replace((index, contents)) {
                    None => continue,
                    Some((first, _)) => {
                        let other = self.files[first].name.into();
                        FileError::whole(OpenError::SeveralScenarios { other })
                    }
                },
                Err(error) => error,
            };
            if !matches!(error.cause, OpenError::NoTopology | OpenError::Kustomization) {
                return Err(ErrorInFile { file: index, error });
            }
            notes.push(NoteCause::NoTopology.note(None, file.name));
            skipped.get_or_insert(ErrorInFile { file: index, error });
        }
        match skipped {
            _ if !parts.is_empty() => Ok(Stage::Import(ImportStage::new(parts, notes))),
            // If nothing is left for a scenario to build on, the user has given the wrong files.
            Some(error) => Err(error),
            None => Ok(Stage::Parse(None)),
        }
    }

    /// Adds the file's definitions to `parts`. If it is no such file, gives what it is taken for.
    fn read_topology(
        &self,
        index: usize,
        parts: &mut Vec<Part>,
        notes: &mut Vec<ImportNote>,
    ) -> Result<Option<Contents>, FileError<OpenError>> {
        let text = self.files[index].text;
        if recording::recognises(text) {
            return Err(FileError::whole(OpenError::Recording));
        }
        match contents_of(text) {
            Contents::Definitions(json) => parts.push(Part::of_file(index, json)),
            Contents::Manifest => {
                let manifests = self.manifests.as_ref();
                let manifests =
                    manifests.ok_or_else(|| FileError::whole(OpenError::NoManifests))?;
                let Some(manifest) = manifests.read(text)? else {
                    return Ok(Some(Contents::Manifest));
                };
                parts.extend(
                    manifest.definitions.into_iter().map(|it| Part::of_manifest(index, it)),
                );
                notes.extend(manifest.notes);
            }
            other => return Ok(Some(other)),
        }
        Ok(None)
    }

    /// Parses the scenario, and copies into it the entries of the files that it builds on.
    fn parse(&self, import: Option<Import>) -> Result<Opened, ErrorInFile> {
        let &(file, ref contents) =
            self.scenario.as_ref().expect("a file that is not imported is one");
        let text = self.files[file].text;
        let scenario: Scenario = parse_as(text, FORMAT).map_err(|error| {
            let error = match CaseFile::recognises(text) {
                true => FileError::whole(OpenError::Cases),
                false => FileError { cause: explain(error.cause, contents), place: error.place },
            };
            ErrorInFile { file, error }
        })?;
        let mut opened = Opened::of_scenario(file, scenario);
        let is_given = |path: &mut Name| {
            import.is_some() && self.files.iter().any(|it| file_name(it.name) == file_name(path))
        };
        opened.scenario.definitions.take_if(is_given);
        import.into_iter().for_each(|import| opened.build_on(import));
        if let Some(load) = self.load
            && let Some(path) = opened.scenario.definitions.take()
        {
            let base = load(self.files[file].name, &path);
            let base = base.and_then(|text| self.read_base(&path, &text)).map_err(|cause| {
                let place = locate(text, &[Segment::Key("definitions")]);
                ErrorInFile { file, error: FileError::new(cause, place) }
            })?;
            let own = build_on(&mut opened.scenario, base.scenario).own;
            opened.notes.extend(base.notes);
            if let Source::Scenario { own: known @ None, .. } = &mut opened.source {
                *known = Some(own);
            }
        }
        Ok(opened)
    }

    fn read_base(&self, path: &Name, text: &str) -> Result<Opened, OpenError> {
        let in_file = |error| OpenError::InBase { path: path.clone(), error: Box::new(error) };
        let other = OpenError::BaseNotDefinitions { path: path.clone() };
        let mut reader = Reader::new(vec![TextFile { name: path, text }], self.manifests.clone());
        reader.next = reader.recognise().map_err(|it| in_file(it.error))?;
        match reader.scenario.take() {
            None => reader.finish().map_err(|it| in_file(it.error)),
            Some((_, Contents::Mixed(key))) => {
                Err(OpenError::BaseIsScenario { path: path.clone(), key })
            }
            Some(_) if is_json(text) => {
                let syntax = parse_as::<IgnoredAny>(text, FORMAT).err();
                Err(syntax.map_or(other, |error| in_file(error.widen())))
            }
            Some(_) => Err(other),
        }
    }

    fn locate(&self, opened: &Opened, problem: Problem) -> ErrorInFile {
        let (file, place) = opened.locate(&self.files, &problem.path);
        let contents = self.scenario.as_ref().map_or(&Contents::Other, |(_, contents)| contents);
        ErrorInFile { file, error: FileError::new(explain(problem.cause, contents), place) }
    }
}

/// If the file has sections of a definitions file too, adds why it was read as a scenario.
fn explain(cause: ScenarioError, contents: &Contents) -> OpenError {
    let Contents::Mixed(key) = contents else { return cause.into() };
    OpenError::ReadAsScenario { cause: cause.into(), key: key.clone() }
}

fn file_name(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}
