//! A storage in memory that can be filled, and that counts what is asked of it.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::sync::{Arc, Mutex, MutexGuard};

use ashtapada_store::Storage;

#[derive(Clone, Default)]
pub(crate) struct Disk(Arc<Mutex<State>>);

#[derive(Clone, Default)]
pub(crate) struct State {
    pub(crate) files: BTreeMap<String, Vec<u8>>,
    /// What a loss of power would leave: synced content, and nothing but a name for the rest.
    pub(crate) lasting: BTreeMap<String, Vec<u8>>,
    pub(crate) failure: Option<ErrorKind>,
    /// Files read or written, and names listed.
    pub(crate) work: usize,
}

impl Disk {
    pub(crate) fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap()
    }

    /// The disk as a killed process leaves it, out of the reach of that process's jobs.
    pub(crate) fn copy(&self) -> Self {
        Self(Arc::new(Mutex::new(self.state().clone())))
    }

    pub(crate) fn after_power_loss(&self) -> Self {
        let disk = self.copy();
        disk.state().files = self.state().lasting.clone();
        disk
    }

    pub(crate) fn put(&self, name: &str, content: &[u8]) {
        self.state().files.insert(name.into(), content.into());
    }

    pub(crate) fn text(&self, name: &str) -> String {
        String::from_utf8(self.state().files[name].clone()).unwrap()
    }

    fn writable(&self) -> io::Result<MutexGuard<'_, State>> {
        let mut state = self.state();
        state.work += 1;
        state.failure.map_or(Ok(state), |kind| Err(kind.into()))
    }
}

impl Storage for Disk {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        let mut state = self.state();
        state.work += 1;
        Ok(state.files.get(name).cloned())
    }

    fn replace(&self, name: &str, content: &[u8], sync: bool) -> io::Result<()> {
        let mut state = self.writable()?;
        state.files.insert(name.into(), content.into());
        state.lasting.insert(name.into(), if sync { content.into() } else { Vec::new() });
        Ok(())
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        let mut state = self.writable()?;
        let content = state.files.remove(from).ok_or(ErrorKind::NotFound)?;
        state.files.insert(to.into(), content);
        Ok(())
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.writable()?.files.remove(name);
        Ok(())
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let mut state = self.state();
        let inside = |name: &String| Some(name.strip_prefix(folder)?.strip_prefix('/')?.to_owned());
        let names: Vec<_> = state.files.keys().filter_map(inside).collect();
        state.work += names.len();
        Ok(names)
    }
}
