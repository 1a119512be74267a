//! What a player relies on in the art: that it is whole, can be seen, and is pleasant to hear.

#[cfg(test)]
mod contrast;
#[cfg(test)]
mod drawings;
#[cfg(test)]
mod sounds;
