//! A call's arguments by name, as `locals()` gives them.

use std::sync::LazyLock;

use outplay::options::{Given, Opt, Options};
use outplay::report::words::{FrontEnd, Lang};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use super::Argument;

static LOCALE: LazyLock<Lang> = LazyLock::new(outplay::cli::locale_lang);

pub struct Keywords<'py> {
    pub py: Python<'py>,
    pub lang: Lang,
    values: Bound<'py, PyDict>,
}

impl<'py> Keywords<'py> {
    pub fn new(values: Bound<'py, PyDict>) -> PyResult<Self> {
        let keywords = Self { py: values.py(), lang: *LOCALE, values };
        let tag = keywords.get("lang", |tag| tag.choice(["en", "ko"].into_iter()))?;
        let lang = tag.map_or(*LOCALE, |tag| if tag == "ko" { Lang::KO } else { Lang::EN });
        Ok(Self { lang: lang.on(FrontEnd::Python), ..keywords })
    }

    pub fn options<O: Options>(&self) -> PyResult<O> {
        O::read(|option| self.given(option))
    }

    pub fn given(&self, option: Opt) -> PyResult<Option<Given>> {
        match option.keyword() {
            _ if !option.is_in_python => Ok(None),
            keyword if option.is_required => self.required(keyword)?.value_of(option).map(Some),
            keyword => self.get(keyword, |argument| argument.value_of(option)),
        }
    }

    /// Reads an argument, unless it is `None` or the function has none such.
    pub fn get<T>(
        &self,
        name: &'static str,
        read: impl FnOnce(&Argument<'py>) -> PyResult<T>,
    ) -> PyResult<Option<T>> {
        let argument = self.required(name)?;
        (!argument.value.is_none()).then(|| read(&argument)).transpose()
    }

    /// An argument that is read, and so refused, even if it is `None`.
    pub fn required(&self, name: &'static str) -> PyResult<Argument<'py>> {
        let value =
            self.values.get_item(name)?.unwrap_or_else(|| self.py.None().into_bound(self.py));
        Ok(Argument::new(name, value, self.lang))
    }

    pub fn is_set(&self, name: &'static str) -> PyResult<bool> {
        Ok(self.get(name, Argument::truth)?.unwrap_or(false))
    }
}
