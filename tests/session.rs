//! Journeys through the session, made as a shell would make them.

mod app;
mod clock;
mod coach;
mod computer;
mod disk;
mod face_to_face;
mod fingers;
mod games;
mod keyboard;
mod licences;
mod monkey;
mod moves;
mod rounds;
mod saves;
