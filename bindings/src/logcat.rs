//! Android discards standard error, so logs and panics go to logcat.

use std::panic;

use android_logger::Config;
use log::LevelFilter;

pub(crate) fn start() {
    let config = Config::default().with_tag("Ashtapada").with_max_level(LevelFilter::Info);
    android_logger::init_once(config);
    panic::set_hook(Box::new(|panic| log::error!("{panic}")));
}
