//! About: the version, and the licences of what is linked.

use std::collections::BTreeMap;

use super::{Pages, group};
use crate::wording::{list, say};
use crate::{Row, RowsPage};

/// Each crate that the apps link, and the licence that it is used under. A test keeps it whole.
const CRATES: &str = include_str!("../../licences.txt");

impl Pages<'_> {
    pub(super) fn about(&self) -> RowsPage {
        let shell = self.session.launch.libraries.iter().map(|it| (&*it.name, &*it.licence));
        let crates = CRATES.lines().filter(|line| !line.starts_with('#'));
        let mut by_licence = BTreeMap::<_, Vec<_>>::new();
        for (name, licence) in shell.chain(crates.filter_map(|line| line.split_once(' '))) {
            by_licence.entry(licence).or_default().push(name.to_owned());
        }
        let paragraph = |text| Row::Paragraph { text };
        let mut groups = vec![
            group(
                Some(say!("app-name")),
                [
                    paragraph(say!("about-app")),
                    Row::Fact {
                        title: say!("about-version"),
                        value: env!("CARGO_PKG_VERSION").into(),
                    },
                    Row::Fact {
                        title: say!("about-licence"),
                        value: env!("CARGO_PKG_LICENSE").into(),
                    },
                ],
            ),
            group(
                Some(say!("about-thanks")),
                [say!("about-uniffi"), say!("about-lichess")].map(paragraph),
            ),
        ];
        groups.extend(by_licence.into_iter().map(|(licence, names)| {
            group(Some(say!("about-under", licence = licence)), [paragraph(list(names))])
        }));
        self.rows_page(say!("about"), groups)
    }
}
